"""The README's picture: one card of each kind, as the rulebook draws them."""

from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulebook.pictures import card_svg
from tutto_ref.rulesets import load_ruleset


def picture() -> str:
    edition = Edition(load_ruleset(), "en", ("en",))
    cards = [
        card_svg(edition, family[0]).replace("<svg ", f'<svg x="{108 * place}" width="100" height="140" ', 1)
        for place, family in enumerate(edition.families)
    ]
    width = 108 * len(cards) - 8
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" viewBox="0 0 {width} 140">{"".join(cards)}</svg>'
    return svg.encode("ascii", "xmlcharrefreplace").decode()


if __name__ == "__main__":
    print(picture())
