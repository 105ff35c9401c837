/** The line that a packed page shows until its script runs. */
export const notice = (): HTMLElement => document.getElementById("packed-notice") as HTMLElement;

export function saySpoiled(): void {
  notice().textContent = "This page has been spoiled since it was made. Get a fresh copy.";
}
