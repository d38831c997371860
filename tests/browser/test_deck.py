import pytest

from stolik.core.cards import CARD_NAMES

LAID_JOKERS = ["JK=8H", "JK=QS", "JK=10D"]
CARDS = [*CARD_NAMES, *LAID_JOKERS]
RED, BLACK = "rgb(200, 32, 43)", "rgb(33, 29, 34)"

LAY_OUT = """async ([cards, width]) => {
  await (await import("/static/ui/words.js")).loadWords();
  const { cardPicture } = await import("/static/ui/card.js");
  for (const card of cards) {
    const picture = cardPicture(card);
    picture.id = `shown-${card}`;
    picture.style.setProperty("--card-width", `${width}px`);
    document.body.append(picture);
  }
}"""
# The parts on show, each with its ink and its far edges in pixels from the card's corner.
PARTS = """(card) => {
  const picture = document.getElementById(`shown-${card}`);
  const corner = picture.getBoundingClientRect();
  return [...picture.querySelectorAll("use")].flatMap((part) => {
    if ([part, part.parentNode].some((e) => getComputedStyle(e).display === "none")) return [];
    const box = part.getBoundingClientRect();
    return {
      name: part.getAttribute("href").replace("#deck-", ""),
      ink: getComputedStyle(part).fill,
      width: box.width,
      right: box.right - corner.left,
      bottom: box.bottom - corner.top,
    };
  });
}"""


def laid_out(visitors, cards, width=60, **options):
    page = visitors.open(**options)
    page.evaluate(LAY_OUT, [cards, width])
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    return page


def parts(page, card):
    return page.evaluate(PARTS, card)


def part_names(page, card):
    return [part["name"] for part in parts(page, card)]


def worded(page, function, cards):
    script = """async ([name, cards]) => {
      const module = await import("/static/ui/card.js");
      return cards.map((card) => module[name](card));
    }"""
    return page.evaluate(script, [function, cards])


def change_settings(page, **changes):
    script = "async (c) => (await import('/static/ui/settings.js')).changeSettings(c)"
    page.evaluate(script, changes)


@pytest.mark.parametrize("width", [34, 120])
def test_every_card_has_a_picture_of_its_own(visitors, width):
    cards = [*CARDS, None]
    page = laid_out(visitors, cards, width)
    pictures = {card: parts(page, card) for card in cards}
    assert [card for card in cards if not all(p["width"] for p in pictures[card])] == []
    assert len({tuple(p["name"] for p in picture) for picture in pictures.values()}) == len(cards)


def test_the_sprite_has_every_part_that_it_uses(visitors):
    page = visitors.open()
    used = page.eval_on_selector_all(".sprite use", "all => all.map((e) => e.href.baseVal)")
    drawn = page.eval_on_selector_all(".sprite [id]", "all => all.map((e) => `#${e.id}`)")
    assert used
    assert set(used) <= set(drawn)
    assert len(set(drawn)) == len(drawn)


def test_a_number_card_has_as_many_pips_as_its_rank(visitors):
    page = laid_out(visitors, [f"{rank}S" for rank in range(2, 11)])
    in_the_indices = 2
    for rank in range(2, 11):
        assert part_names(page, f"{rank}S").count("S") == rank + in_the_indices


def test_indices_read_in_a_fanned_hand_and_in_a_cascade(visitors):
    cards = [card for card in CARDS if card != "JK"]
    page = laid_out(visitors, cards, width=64)
    for card in cards:
        index = {"rank-" + card.removeprefix("JK=")[:-1], card[-1]}
        shown = parts(page, card)
        assert index <= {part["name"] for part in shown if part["right"] <= 20}, card
        assert index <= {part["name"] for part in shown if part["bottom"] <= 22}, card


def test_a_laid_joker_shows_both_itself_and_what_it_stands_for(visitors):
    page = laid_out(visitors, ["JK=8H"])
    assert set(part_names(page, "JK=8H")) == {"stand-in", "rank-8", "H"}


@pytest.mark.parametrize(
    ("locale", "names"),
    [
        ("en-GB", ["queen of spades", "ten of hearts", "joker", "joker as ace of clubs"]),
        ("pl-PL", ["dama pik", "dziesiątka kier", "joker", "joker jako as trefl"]),
    ],
)
def test_every_card_has_a_name_of_its_own(visitors, locale, names):
    page = visitors.open(locale=locale)
    assert worded(page, "cardName", ["QS", "10H", "JK", "JK=AC"]) == names
    assert len(set(worded(page, "cardName", CARDS))) == len(CARDS)


def test_a_four_colour_deck_is_a_setting(visitors):
    page = laid_out(visitors, ["5C", "5D", "5H", "5S"])

    def inks():
        return [parts(page, "5" + suit)[-1]["ink"] for suit in "CDHS"]

    assert inks() == [BLACK, RED, RED, BLACK]
    change_settings(page, fourColours=True)
    assert inks()[2:] == [RED, BLACK]
    assert len(set(inks())) == 4


@pytest.mark.parametrize(("locale", "letters"), [("pl-PL", "WDK"), ("en-GB", "JQK")])
def test_polish_courts_are_lettered_w_d_k_unless_that_is_turned_off(visitors, locale, letters):
    courts = ["JH", "QH", "KH"]
    page = laid_out(visitors, courts, locale=locale)

    def check(expected):
        ranks = [n for card in courts for n in part_names(page, card) if n.startswith("rank-")]
        assert ranks == [f"rank-{letter}" for letter in expected]
        assert worded(page, "cardText", courts) == [f"{letter}♥" for letter in expected]

    check(letters)
    change_settings(page, polishCourts=False)
    check("JQK")
