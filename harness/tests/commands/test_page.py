"""The --html page, opened as a local file in headless Chromium."""

from pathlib import Path

import pytest
from conftest import report, run, write

STALE_PARITY = "4 3 3\n1 3 25 2 4\n4 2 5 1 7\n3 4 11 3 2\n"


@pytest.fixture
def page():
    case = write("case.in", STALE_PARITY)
    run("explain", "fireball", "faulty/stale-parity", "--case", case, "--html", "p.html", status=1)
    return "p.html"


def step(browser):
    (title,) = browser.texts(".step h4")
    return title.split(":")[0]


def test_opens_at_the_departure_with_expected_beside_actual(browser, page):
    browser.open(page)
    assert step(browser) == "turn 2"
    assert browser.texts(".step caption") == ["the oracle's board", "the solver's board"]
    assert browser.texts(".differs") == ["2↑→↓←2", "2↗↘↙↖2"]
    tops = browser.value(
        "[...document.querySelectorAll('.departs .board')].map(b => b.getBoundingClientRect().top)"
    )
    assert tops[0] == tops[1]
    assert not browser.seen("Runtime.exceptionThrown")


def test_arrow_keys_step_and_stop_at_the_ends(browser, page):
    browser.open(page)
    visited = []
    for key in 2 * [("ArrowRight", 39)] + 4 * [("ArrowLeft", 37)]:
        browser.press(*key)
        visited.append(step(browser))
    assert visited == ["turn 3", "turn 3", "turn 2", "turn 1", "start", "start"]


def test_an_arrow_key_with_a_modifier_does_not_step(browser, page):
    browser.open(page)
    for modifier in (1, 2, 4, 8):
        browser.press("ArrowRight", 39, modifier)
        assert step(browser) == "turn 2"


def test_the_buttons_stay_in_place_at_the_end_of_a_page(browser):
    call = "fireball", "faulty/stale-parity", "--text", STALE_PARITY.replace("4 3 3", "4 3 12")
    run("replay", *call, "--feedback", "pages", "--html", "p.html", status=1)
    for name in ("p.html", *Path("pages").iterdir()):
        browser.open(name, width=400)
        browser.value("scrollTo(0, 1e6)")
        places = set()
        for label in 3 * ["Previous"] + 12 * ["Next"]:
            browser.value(f"document.querySelector('[aria-label=\"{label} step\"]').click()")
            places.add(
                browser.value(
                    "[...document.querySelectorAll('.controls button')]"
                    ".map(one => one.getBoundingClientRect()).map(box => [box.x, box.y]).join()"
                )
            )
        assert len(places) == 1


def test_slider_and_buttons_step(browser, page):
    browser.open(page)
    browser.click("input[type=range]", across=0.01)
    assert step(browser) == "start"
    browser.press("ArrowRight", 39)  # The slider has the focus now, and must not move twice.
    assert step(browser) == "turn 1"
    browser.click("[aria-label='Next step']")
    assert step(browser) == "turn 2"
    browser.click("[aria-label='Previous step']")
    assert step(browser) == "turn 1"


@pytest.mark.parametrize("refused", [False, True])
def test_copy_button_copies_the_exact_input(browser, page, refused):
    browser.open(page)
    browser.value("navigator.clipboard.writeText('stale')")
    if refused:
        browser.value("navigator.clipboard.writeText = () => Promise.reject(); 0")
    browser.click("[aria-label='Copy input']")
    pasted = browser.value(
        "(async () => { while (document.querySelector('.copy').textContent == 'Copy')"
        "await new Promise(done => setTimeout(done, 10));"
        "return navigator.clipboard.readText(); })()"
    )
    assert pasted == STALE_PARITY


def test_check_page_has_verdicts_in_words_and_coverage_and_loads_nothing(browser):
    solvers = ["minimax", "faulty/reports-once"]
    run("check", "lucky", *solvers, "--seed", 1, "--cases", 100, "--html", "p.html", status=1)
    browser.open("p.html")
    assert browser.texts(".verdicts td:first-child") == solvers
    assert browser.texts(".verdicts td:nth-child(2)") == ["✓ passed", "✗ failed"]
    assert browser.texts("dt")[:2] == ["tested", "classes"]
    assert "★0" in browser.texts(".board td")
    requests = [sent["request"]["url"] for sent in browser.seen("Network.requestWillBeSent")]
    assert requests == [Path("p.html").resolve().as_uri()]


def test_dark_and_light_both_have_contrast(browser, page):
    def brightness(scheme):
        browser.open(page, scheme=scheme)
        return browser.value(
            "['color', 'backgroundColor'].map(key =>"
            "Number(getComputedStyle(document.body)[key].match(/\\d+/g)[1]))"
        )

    ink, paper = brightness("light")
    assert ink < 60 and paper > 220
    ink, paper = brightness("dark")
    assert ink > 220 and paper < 60


def test_nothing_that_a_program_prints_or_is_called_becomes_markup(browser):
    text = "</script></pre><script>window.hit=1</script><img src=x onerror=window.hit=1><!--"
    solver = write("<img src=x onerror=window.hit=1>.py", f"print({text!r})")
    run("replay", "fireball", solver, "--case", "sample-1", "--html", "p.html", status=1)
    browser.open("p.html")
    assert browser.value("[window.hit, document.scripts.length, document.images.length]") == [
        None,
        1,
        0,
    ]
    assert text in browser.texts(".failure code")
    assert browser.texts(".verdicts td:first-child") == [solver.name]


def test_fits_a_phone_even_with_long_names_and_wide_boards(browser):
    solver = write("a_very_long_name" * 8 + ".py", "print('9' * 3000)")
    balls = "".join(f"{i} {i} 1000 999 {i % 8}\n" for i in range(1, 21))
    case = write("wide.in", "50 20 2\n" + balls)
    run("explain", "fireball", solver, "--case", case, "--html", "p.html", status=1)
    browser.open("p.html", width=360)
    assert browser.value("document.documentElement.scrollWidth") <= 360
    assert browser.texts(".board")


def test_the_top_has_the_result_and_the_scope_and_each_failure_its_explanation(browser):
    call = "replay", "fireball", "fast", "--command", "echo -1", "--where", "N <= 9"
    found = report(*call, "--html", "p.html", status=1)
    browser.open("p.html")
    assert browser.value("document.title") == "crosscheck replay · failed: 1 of 2 solvers"
    assert browser.texts(".overall") == ["✗ failed: 1 of 2 solvers"]
    assert browser.texts(".where") == ["Only inputs where N <= 9"]
    left_out = len(found["results"][1]["failures"]) - 10
    assert left_out > 0 and browser.texts(".left-out")[0].startswith(f"{left_out} more failure")
    assert len(browser.texts(".failure .exhibit")) == len(browser.texts(".exhibit")) == 10


def test_arrow_keys_step_only_the_board_in_view(browser):
    run("replay", "fireball", "--command", "echo -1", "--html", "p.html", status=1)
    browser.open("p.html")
    browser.value("document.querySelectorAll('.steps')[5].scrollIntoView({block: 'center'})")
    before = browser.texts(".step h4")
    browser.press("ArrowLeft", 37)
    assert [i for i, title in enumerate(browser.texts(".step h4")) if title != before[i]] == [5]


def test_a_wide_board_opens_at_the_difference_and_scrolls_when_focused(browser):
    balls = "".join(f"7 {column} 1 8 0\n" for column in range(1, 9))
    case = write("wide.in", f"8 10 1\n{balls}1 8 9 1 4\n2 7 9 1 2\n")
    call = "explain", "fireball", "faulty/fifth-of-each", "--case", case, "--html", "p.html"
    run(*call, status=1)
    browser.open("p.html", width=360)
    assert browser.value("document.querySelector('.differs').getBoundingClientRect().right") < 360
    browser.value("window.box = document.querySelector('.departs .scroll'); box.focus()")
    before = browser.value("box.scrollLeft")
    browser.press("ArrowLeft", 37)
    browser.value(
        "new Promise(done => box.addEventListener('scroll', done) || setTimeout(done, 2000))"
    )
    assert browser.value("box.scrollLeft") < before and step(browser) == "turn 1"
