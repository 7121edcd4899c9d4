/** The build puts this inside index.html, so that it runs even if no other file arrives. */

document.getElementById("boot-retry")?.addEventListener("click", () => location.reload());
const main = "./main.js";
import(main).catch((error) => {
  console.error(error);
  const message = error.name === "Trouble" ? error.message : "The game could not be loaded. Check your connection. It needs a browser with WebAssembly.";
  document.getElementById("boot")?.classList.add("failed");
  document.getElementById("boot-message")?.replaceChildren(message);
});
