// Tells a browser what it lacks. It is a classic script in old syntax, so that it runs where the arcade cannot.
{
  const needs = {
    "JavaScript modules": "noModule" in document.createElement("script"),
    "the 2023 edition of JavaScript": [].toReversed,
    "canvas drawing": document.createElement("canvas").getContext("2d"),
    "dialog boxes": window.HTMLDialogElement,
    structuredClone: window.structuredClone,
    ResizeObserver: window.ResizeObserver,
    IntersectionObserver: window.IntersectionObserver,
  };
  const missing = Object.keys(needs).filter((need) => !needs[need]);
  if (missing.length) {
    const notice = document.createElement("p");
    notice.className = "notice";
    notice.setAttribute("role", "alert");
    notice.textContent = `Bedroom Arcade cannot run, because this browser lacks ${missing.join(", ")}. Try a current Chrome, Edge, Firefox or Safari.`;
    document.body.replaceChild(notice, document.getElementById("arcade"));
  }
}
