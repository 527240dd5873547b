// A link to a folded case opens it, and the topic around it.
function unfoldTarget() {
  const target = document.querySelector("details:target");
  for (let fold = target; fold; fold = fold.parentElement.closest("details")) fold.open = true;
  target?.scrollIntoView({ behavior: "instant" });
}

addEventListener("load", unfoldTarget);
addEventListener("hashchange", unfoldTarget);
