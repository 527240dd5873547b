// Pick dice, and see the legal keeps.
{
  let picked = [];

  const show = (dice) => {
    picked = dice.slice(-page.rules.dice.count);
    const remove = (place) => () => {
      show(picked.filter((_, other) => other !== place));
      (byId("picked").lastChild ?? byId("faces").firstChild).focus();
    };
    byId("picked").replaceChildren(...picked.map((face, place) => dieButton(face, say("remove", { value: face }), remove(place))));
    const rows = scoringKeeps(page.rules, picked).map(({ dice: kept, points }) =>
      element("li", element("span", ...kept.map((face) => diePicture(face, true))), element("b", figure(points))));
    byId("keeps").replaceChildren(...(rows.length || !picked.length ? rows : [element("li", say("nothing"))]));
  };

  for (let face = 1; face <= page.rules.dice.faces; face++) {
    byId("faces").append(dieButton(face, say("add", { value: face }), () => show([...picked, face])));
  }
  byId("random").addEventListener("click", () => show(thrown(page.rules.dice.count)));
  byId("clear").addEventListener("click", () => show([]));
}
