import type { VNode } from "preact";
import type { Medium } from "../../../porter/index.ts";

/** What the player has typed or picked. Anything left empty is the porter's to decide. */
export type Answers = Readonly<Record<"medium" | "first" | "keys" | "load" | "exec", string>>;

export const NO_ANSWERS: Answers = { medium: "", first: "", keys: "", load: "", exec: "" };

interface ChoicesProps {
  readonly media: readonly Medium[];
  readonly firstFiles: readonly string[];
  readonly answers: Answers;
  onChange(answers: Answers): void;
  onSubmit(): void;
}

/** The questions that come up when an image does not simply start. */
export function Choices({ media, firstFiles, answers, onChange, onSubmit }: ChoicesProps): VNode {
  const field = (name: keyof Answers) => ({
    value: answers[name],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onChange({ ...answers, [name]: currentTarget.value }),
  });

  return (
    <form
      class="choices"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {media.length > 1 && (
        <label>
          Which one?
          <select {...field("medium")} value={answers.medium || media[0].name}>
            {media.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      {firstFiles.length > 1 && (
        <label>
          First file
          <select {...field("first")}>
            <option value="">The usual one</option>
            {firstFiles.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      {media.length > 0 && (
        <label>
          Answers for its menu
          <input {...field("keys")} placeholder="5s 2 RETURN" />
        </label>
      )}
      {(media.length === 0 || answers.load !== "") && (
        <>
          <label>
            If it is bare machine code, its load address
            <input {...field("load")} placeholder="1900" />
          </label>
          <label>
            Its execution address
            <input {...field("exec")} placeholder="the same" />
          </label>
        </>
      )}
      <button type="submit" class="primary">
        Port it
      </button>
    </form>
  );
}
