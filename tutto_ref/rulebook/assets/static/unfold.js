// A link to a fold, or into one, opens it and the folds around it.
function unfoldTarget() {
  const target = document.querySelector(":target");
  const innermost = target?.closest("details");
  for (let fold = innermost; fold; fold = fold.parentElement.closest("details")) fold.open = true;
  innermost?.scrollIntoView({ behavior: "instant" });
}

addEventListener("load", unfoldTarget);
addEventListener("hashchange", unfoldTarget);
// On a phone, the theme leaves its table of contents open over the section that was picked.
addEventListener("hashchange", () => (document.getElementById("__toc").checked = false));
