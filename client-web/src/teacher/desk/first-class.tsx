import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Showcase } from "../../screens/showcase";
import { Button, Form, Problem, TextField } from "../../ui/controls";
import { useTask } from "../../ui/hooks";
import { request } from "../api";
import { openLesson } from "../open-lesson";
import { classLink, goTo } from "../routes";

const usualName = "My class";

const addClass = async (name: string): Promise<string> => (await request("post", "/classes", { body: { name } })).id;

export async function setUpClass(name: string): Promise<void> {
  goTo(classLink({ classId: await addClass(name), tab: "pupils" }));
}

/** The desk of a teacher who has no class. One click opens a lesson. */
export function FirstClass(): VNode {
  const [typed, setTyped] = useState("");
  const name = typed.trim() || usualName;
  const task = useTask();
  // If the class is made and its lesson is not, trying again must not make a second class.
  const made = useRef<string>();
  const start = async (): Promise<void> => openLesson((made.current ??= await addClass(name)));
  return (
    <div class="first-class">
      <Form class="card stack" onSubmit={() => task.run(start)}>
        <h2>Your first lesson</h2>
        <ol class="steps">
          <li>Start a lesson, and put its code on the projector.</li>
          <li>Pupils join in any browser. They need no account.</li>
          <li>Pick a game. The report then shows what to teach next.</li>
        </ol>
        <TextField label="Name of the class" placeholder={usualName} value={typed} onText={setTyped} capitals="words" />
        <Problem refusal={task.refusal} />
        <Button look="main" icon="play" unavailable={task.isBusy}>
          Start a lesson
        </Button>
        <Button onClick={() => task.run(() => setUpClass(name))}>Add pupils and words first</Button>
      </Form>
      <Showcase />
    </div>
  );
}
