"""The page's board alone in Chromium, with a made-up layout, real touches, and a clock that a test winds."""

from io import BytesIO
from pathlib import Path

import msgspec
from PIL import Image

import cavegame_web
from cavegame.touch.layout import Handle, Layout, Piece, Reach, Sprite, Target
from cavegame_web.page import Act, Board

_PACKAGE = Path(cavegame_web.__file__).parent
# Every request is answered by the test itself.
_URL = "http://127.0.0.1/"
_PAGE = '<link rel="stylesheet" href="static/board/board.css"><body style="margin:0;height:100vh">'
_START = """async () => {
  const { BoardView } = await import("./static/board/board.js");
  window.sent = [];
  window.answers = [];
  window.view = new BoardView(async (act, ...more) => {
    sent.push([act.name, ...more]);
    if (window.slow) await new Promise((answer) => answers.push(answer));
    view.show({ ...board, picked: act.name === "pick" ? more[0] : null });
    return true;
  });
  document.body.append(view.element);
  window.surface = view.element.querySelector("svg");
}"""
_SHOW = """shown => {
  window.board = shown;
  window.played = false;
  view.show(shown).then(() => { window.played = board === shown || played });
}"""
_ON_SCREEN = "at => new DOMPoint(...at).matrixTransform(surface.getScreenCTM()).toJSON()"

MAN = Sprite("art/man", (-1, -3, 2, 3))
UG, OG, FOE = (
    Piece(id=id, at=at, sprite=MAN, radius=0.8, label=label, tag=str(id))
    for id, (label, at) in enumerate({"Ug": (10, 10), "Og": (10, 24), "<b>Foe</b>": (30, 10)}.items(), 1)
)
THROW = Target(FOE.id, "1 in 3", "Ug throws at Foe.")
SPAN = Reach(at=UG.at, radius=8, label="Walk", measure=Sprite("art/hand", (0, -1, 8, 2)))
HANDLES = (Handle(piece=UG.id, reach=(SPAN,), targets=(THROW,)), Handle(piece=OG.id))


def board(pieces=(UG, OG, FOE), handles=HANDLES, action=None, key="game", **more):
    backdrop = Sprite("art/table", (0, 0, 48, 36))
    layout = Layout(alt="A table.", backdrop=backdrop, pieces=pieces, handles=handles, action=action)
    return Board(key=key, layout=layout, pick=Act("pick"), give=Act("give"), **more)


def _serve(route):
    path = route.request.url.removeprefix(_URL)
    if path.startswith("static/"):
        route.fulfill(path=_PACKAGE / path)
    elif path:
        Image.new("RGB", (1, 1)).save(file := BytesIO(), "PNG")
        route.fulfill(body=file.getvalue(), content_type="image/png")
    else:
        route.fulfill(body=_PAGE, content_type="text/html")


class BareBoard:
    def __init__(self, page):
        self.page, self.errors = page, []
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.route("**/*", _serve)
        page.clock.install(time=0)
        page.goto(_URL)
        page.clock.pause_at(3600)
        self._devtools = page.context.new_cdp_session(page)

    def start(self):
        self.page.emulate_media(reduced_motion="no-preference")
        self.page.evaluate("window.view?.destroy(); window.slow = false")
        self.page.evaluate(_START)
        self.show(board())

    def show(self, board):
        self.page.evaluate(_SHOW, msgspec.json.decode(msgspec.json.encode(board)))

    def wait(self, milliseconds):
        self.page.clock.run_for(milliseconds)

    def point(self, at):
        point = self.page.evaluate(_ON_SCREEN, list(at))
        return point["x"], point["y"]

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    def tap(self, at):
        self.page.touchscreen.tap(*self.point(at))

    def carry(self, start, end):
        """Between two points of the window. The finger stays down."""
        self.touch("Start", start)
        self.touch("Move", ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.touch("Move", end)

    def drag(self, start, end):
        self.carry(self.point(start), self.point(end))
        self.touch("End")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def text(self, selector):
        return "".join(self.page.locator(selector).all_text_contents())

    def count(self, selector):
        return self.page.locator(selector).count()

    def place_of(self, piece):
        matrix = "body => { const { e, f } = body.transform.baseVal.consolidate().matrix; return [e, f] }"
        return tuple(self.page.locator(f"[data-piece='{piece.id}']").evaluate(matrix))

    @property
    def sent(self):
        """With places to the nearest inch."""
        sent = self.page.evaluate("sent")
        return [tuple(tuple(map(round, x)) if isinstance(x, list) else x for x in each) for each in sent]

    @property
    def has_played(self):
        return self.page.evaluate("played")

    @property
    def view(self):
        return [float(each) for each in self.page.get_attribute("svg", "viewBox").split()]
