"""Every screen that a phone can show, as the words and buttons that the game gives the page."""

from tabs import CHALLENGE, Page


def phone(query="", **more):
    return Page(query, keyboard=False, **more)


def moments(page, seconds=600):
    """The words each time that they change, until the game rests."""
    until = page.now + seconds
    seen = [page.words]
    while page.news["wait"] is not None and page.now < until:
        page.now += page.news["wait"]
        page.turn()
        if without_the_picture(page.words) != without_the_picture(seen[-1]):
            seen.append(page.words)
    return seen


def without_the_picture(words):
    return words | {"lines": [], "announce": ""}


def help_pages(page):
    pages = [page.tap("Help").words]
    while page.tap("Next page").words["prose"] != pages[0]["prose"]:
        pages.append(page.words)
    return pages


def hands():
    """Each game's moments from before a hand to after it, in which no button may move."""
    with_a_top_ten = phone("?challenge&seed=3").press(*CHALLENGE, "A", "Enter", "A").settle()
    tables = {
        "1986 hand": (phone().tap("Banker", "$5"), "Deal"),
        "system's hand": (phone().tap("Systems", "Martingale"), "Deal"),
        "challenge hand": (phone("?challenge"), "Deal"),
        "challenge hand, with a top ten": (with_a_top_ten.tap("Deal").settle(), "Deal"),
        "tournament hand": (phone("?tournament").tap("Start").settle(), "Bet"),
        "tournament hand for two": (phone("?tournament").tap("2", "Start", "Bet").settle(), "Bet"),
    }
    return {name: [page.words, *moments(page.tap(button))] for name, (page, button) in tables.items()}


def other_screens():
    def run():
        return phone().play("B5<Enter> HC A500<Enter><Enter> HC <Enter>")

    def lab(keys):
        return phone().play(f"<F6>{keys}").settle()

    def challenge():
        return phone("?challenge&seed=3").press(*CHALLENGE)

    pages = {
        "first visit": phone(),
        "bad link": phone("?limits=9"),
        "bet prompt": phone().tap("Banker"),
        "count prompt": phone().tap("Auto Play"),
        "two bets": phone().tap("Player", "$25", "Banker", "$100", "Deal").settle(),
        "high table": phone("?limits=100-100000").play("B100000<Enter><Enter>"),
        "run": phone().play("B5<Enter> A99<Enter>").tap("Deal"),
        "blind run": phone().play("B5<Enter> HC A500<Enter><Enter>"),
        "systems": phone().tap("Systems"),
        "more systems": phone().tap("Extras", "More systems"),
        "quit?": run().press("/", "N"),
        "extras": phone().tap("Extras"),
        "chart": run().tap("Extras", "Chart"),
        "runs": run().tap("Extras", "Chart", "Runs"),
        "roads": run().tap("Extras", "Roads"),
        "showdown": lab(""),
        "showdown's figures": lab("F"),
        "showdown's ruin": lab("R"),
        "showdown's streaks": lab("S"),
        "showdown's terms": lab("").tap("Terms"),
        "showdown's systems": lab("").tap("Terms", "Choose systems"),
        "race": run().tap("Extras", "Race").settle(),
        "challenge with a prize": phone("?challenge&prize=Win%20a%20mug"),
        "challenge put away": phone("?challenge").tap("Deal").settle().tap("1986 table"),
        "rival": phone("?rival=12D30FT1RZGXASD5C0FKWKX6"),
        "initials": challenge(),
        "challenge's ending": challenge().press("A", "Enter"),
        "share": challenge().press("A", "Enter").tap("Share"),
        "line-up": phone("?tournament"),
        "names": phone("?tournament").tap("2", "Names"),
        "tournament's ending": phone("?tournament").play("<Enter>" + "1<Enter>" * 10).settle(),
        "DOS prompt": phone("?dos"),
    }
    screens = {name: [page.words] for name, page in pages.items()}
    screens["kiosk"] = moments(phone("?kiosk&challenge"), seconds=90)
    screens["help"] = help_pages(phone())
    screens["challenge's help"] = help_pages(phone("?challenge"))
    screens["tournament's help"] = help_pages(phone("?tournament").tap("Start").settle())
    return screens
