import type { VNode } from "preact";

/** What the player has typed or picked for a Pascal project. Anything left empty is the porter's to decide. */
export type PascalAnswers = Readonly<Record<"main" | "encoding" | "extraFiles" | "parameters", string>>;

export const NO_PASCAL_ANSWERS: PascalAnswers = { main: "", encoding: "", extraFiles: "", parameters: "" };

interface PascalChoicesProps {
  /** Those in the project that is waiting for answers, if one is. */
  readonly programs?: readonly string[];
  readonly answers: PascalAnswers;
  onChange(answers: PascalAnswers): void;
  onSubmit(): void;
}

/** A program with the wrong code page starts all the same, so these can also be answered before the drop. */
export function PascalChoices({ programs, answers, onChange, onSubmit }: PascalChoicesProps): VNode {
  const field = (name: keyof PascalAnswers) => ({
    value: answers[name],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onChange({ ...answers, [name]: currentTarget.value }),
  });

  return (
    <details open={programs !== undefined}>
      <summary>Choices for a Pascal program</summary>
      <form
        class="choices"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        {programs && programs.length > 1 && (
          <label>
            Which program?
            <select {...field("main")} value={answers.main || programs[0]}>
              {programs.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
        )}
        <label>
          Code page
          <select {...field("encoding")}>
            <option value="">437 or UTF-8</option>
            <option value="850">850, Western European</option>
            <option value="852">852, Central European</option>
            <option value="866">866, Cyrillic</option>
          </select>
        </label>
        <label>
          Data files that its source does not name
          <input {...field("extraFiles")} placeholder="*.LEV" />
        </label>
        <label>
          Words for its command line
          <input {...field("parameters")} />
        </label>
        {programs && (
          <button type="submit" class="primary">
            Port it
          </button>
        )}
      </form>
    </details>
  );
}
