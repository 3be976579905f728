import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Refusal } from "../../protocol/refusal";
import { Button, Field, Form, Problem } from "../../ui/controls";
import { useTask } from "../../ui/hooks";
import { isKeyRefusal, request } from "../api";
import { keyInLink } from "../key";
import { useTeacherApp } from "../teacher-app";

const unknownKey = new Refusal(
  "bad_token",
  "This server does not know that key. Check that you have copied all of it.",
);

/** The fields are named and marked as password managers expect, so that one can keep the key and fill it in. */
export function SignIn(): VNode {
  const app = useTeacherApp();
  // It is read on sending, since a password manager may fill it without an event.
  const field = useRef<HTMLInputElement>(null);
  const task = useTask();
  const signIn = async (): Promise<void> => {
    const text = field.current?.value ?? "";
    const key = keyInLink(text) ?? text.trim();
    // No request can carry other characters.
    if (!/^[ -~]+$/.test(key)) throw unknownKey;
    await request("get", "/teacher", { token: key }).catch((error: unknown) => {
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
      <input type="text" name="username" autocomplete="username" value="Ludus teacher" readOnly hidden />
      <Field
        label="Your teacher’s link or key"
        about="On your own computer, the server prints the link when it starts. At a school, whoever runs the server gives you one."
      >
        {(id, describedBy) => (
          <input
            ref={field}
            id={id}
            type="password"
            name="password"
            autocomplete="current-password"
            aria-describedby={describedBy}
            required
            autofocus
          />
        )}
      </Field>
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
