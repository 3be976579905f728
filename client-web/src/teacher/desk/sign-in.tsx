import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../../protocol/refusal";
import { Button, Form, Problem, TextField } from "../../ui/controls";
import { useTask } from "../../ui/hooks";
import { getWithKey, isKeyRefusal } from "../api";
import { keyInLink } from "../key";
import { useTeacherApp } from "../teacher-app";

const unknownKey = new Refusal(
  "bad_token",
  "This server does not know that key. Check that you have copied all of it.",
);

export function SignIn(): VNode {
  const app = useTeacherApp();
  const [text, setText] = useState("");
  const task = useTask();
  const signIn = async (): Promise<void> => {
    const key = keyInLink(text) ?? text.trim();
    // No request can carry other characters.
    if (!/^[ -~]+$/.test(key)) throw unknownKey;
    await getWithKey(key, "teacher").catch((error: unknown) => {
      throw isKeyRefusal(error) ? unknownKey : error;
    });
    app.signIn(key);
  };
  return (
    <Form class="card narrow stack" onSubmit={() => task.run(signIn)}>
      <h1>Teach with Ludus</h1>
      {app.wasKeyRefused && (
        <p class="note">Your key no longer works here. Your classes are kept: ask for a new link.</p>
      )}
      <TextField
        label="Your teacher’s link or key"
        about="On your own computer, the server prints the link when it starts. At a school, whoever runs the server gives you one."
        value={text}
        onText={setText}
        isSecret
        required
        autofocus
      />
      <Problem refusal={task.refusal} />
      <Button look="main" unavailable={task.isBusy}>
        Sign in
      </Button>
      <p class="soft">
        Not a teacher? <a href="/">Go to the games</a>.
      </p>
    </Form>
  );
}
