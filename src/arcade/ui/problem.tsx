import type { VNode } from "preact";

/** What has gone wrong, if anything has. A screen reader says it at once. */
export const Problem = ({ text }: { text: string | undefined }): VNode | null =>
  text ? (
    <p key={text} class="notice" role="alert">
      {text}
    </p>
  ) : null;
