// Comes before a user's own game in its bundle, so that even a fault while the game loads is shown in the page.
addEventListener(
  "error",
  ({ error, message }) => {
    const notice = document.body.appendChild(document.createElement("p"));
    notice.role = "alert";
    notice.style.cssText = "position:fixed;inset:auto 0 0;margin:0;padding:1em;color:#221a00;background:#ffe9a3";
    notice.textContent = `The game went wrong: ${error?.message ?? message} (The browser's console says where.)`;
  },
  { once: true },
);
