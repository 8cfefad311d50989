"""Does a screen contradict its game? Wording is free, so only a plain statement is held against it.

Every pattern takes both of the course's languages, so that an answer gets one verdict in either.
"""

import re
from collections.abc import Iterable, Mapping

from parlor_teach.judging.trial import Attempt
from parlor_teach.text.phrasebook import Phrasebook

_ = Phrasebook.beside(__file__)

YOU = r"\byou\b|你"
COMPUTER = r"\b(?:computer|robot|cpu|opponent)\b|电脑|机器人|对手"
SIDES = {"you": YOU, "computer": COMPUTER}
ONESELF = r"\b(?:i|me|my)\b|我"
MY_SIDE = rf"{YOU}|{ONESELF}|\b(?:your|mine|player|wins?)\b|玩家"
THEIR_SIDE = rf"{COMPUTER}|\b(?:they|them|theirs?|lose|losses)\b|对方"
CARD, POT = r"\b(?:card|take)\b|牌|拿", r"\bpot\b|池"
SCORE, PASSES = r"score|points|分数?", r"pass(?:es| cards)?|卡"

# Between a label and its value, as in "Your throw was rock".
LINK = (
    r"(?:'s|[:：= ]|\b(?:throw|threw|chose|picked|played|score|points|size|is|was|has|have)\b"
    r"|的|出|了|是|有|得分)*"
)
CLAUSE_END = r"[.!,;:()\n。！，；：、│|]"
DOUBT = r"\b(?:not|never|if|can|will|must|may|so far|who)\b|n't|[?？]|不|没|如果|谁|就"
WHAT = r"(?: (?:the|this|that) (?:match|game|round|one)| again)?(?: (?:with|by) .*)?"
WHAT_IN_CHINESE = r"了?(?:这?[场局个]?(?:比赛|游戏|回合))?"
WINS = (
    rf"(?: (?:has|have))? (?:wins?|won){WHAT}| (?:is|are) (?:the|a) (?:winner|champion)"
    rf"| ?(?:赢|获胜|胜利){WHAT_IN_CHINESE}| ?是(?:赢家|冠军)"
)
LOSES = rf"(?: (?:has|have))? (?:loses?|lost){WHAT}| (?:is|are) the loser| ?输{WHAT_IN_CHINESE}"
WINNER_IS = r"(?:winners?|champion|赢家|获胜者|冠军)(?: is| are| was|是|[:：])+"
WHOLE_GAME = r"\b(?:match|game)\b|比赛|游戏"


def name_pattern(name: object) -> str:
    """In any letter case, but not inside a longer word or number."""
    return rf"(?<![a-z\d-]){re.escape(str(name).casefold())}(?![a-z\d])"


def _plain(screen: str) -> str:
    return re.sub(r"[^\S\n]+", " ", screen.casefold())


def _as_shown(words: str, attempt: Attempt, screen: str = "") -> str:
    found = re.search(r"\s+".join(map(re.escape, words.split())), attempt.run.screen + screen, re.I)
    return found[0] if found else words


def is_swapped(screen: str, one: tuple[str, object], other: tuple[str, object]) -> bool:
    """Each is a pattern for a label, and the value that belongs with it."""
    text = _plain(screen)

    def follows(label: str, value: object) -> bool:
        return bool(re.search(f"(?:{label}){LINK}{name_pattern(value)}", text))

    def leads(label: str, value: object) -> bool:  # as in "3 you, 1 computer"
        return bool(re.search(rf"{name_pattern(value)} (?:{label})", text))

    is_right = any(test(*one) and test(*other) for test in (follows, leads))
    return not is_right and follows(one[0], other[1]) and follows(other[0], one[1])


def must_label_rightly(
    attempt: Attempt, screen: str, one: tuple[str, object], other: tuple[str, object]
) -> None:
    if is_swapped(screen, one, other):
        problem = _("`{call}` shows `{one}` and `{other}`, but each is under the other's word.")
        raise attempt.wrong(problem, "swapped-labels", one=one[1], other=other[1])


def claims(screen: str, players: Mapping[str, str]) -> list[tuple[str, bool, str]]:
    """Who is plainly said to win or to lose, which of the two, and in what words."""
    found = []
    for sentence in re.split(r"(?<=[.!?\n。！？])", _plain(screen)):
        if re.search(DOUBT, sentence):
            continue
        listed = re.search(rf"{WINNER_IS}(.*)", sentence)
        others = listed and re.sub(
            "|".join([*players.values(), r"\b(?:the|and)\b|和|\W"]), "", listed[1]
        )
        for name, who in players.items():
            if listed and not others and re.search(who, listed[1]):
                found.append((name, True, sentence.strip(" │\n")))
            for clause in _clauses(sentence):
                for verb, wins in ((WINS, True), (LOSES, False)):
                    if re.fullmatch(rf"\D*(?:{who})(?:{verb})\W*", clause):
                        found.append((name, wins, clause))
    return found


def _clauses(sentence: str) -> list[str]:
    """Not a label, such as the start of "You win: 3"."""
    parts = re.findall(rf"(.*?)({CLAUSE_END}|$)", sentence)
    return [clause.strip() for clause, end in parts if end not in (":", "：")]


def must_name_rightly(
    attempt: Attempt, screen: str, winners: Iterable[str], players: Mapping[str, str] = SIDES
) -> None:
    best = set(winners)
    for name, wins, words in claims(screen, players):
        if wins != (name in best):
            problem = _("`{call}` says “{words}”, but that is not how it came out.")
            raise attempt.wrong(problem, "wrong-winner", words=_as_shown(words, attempt, screen))


def must_wait_for_the_end(attempt: Attempt, screens: Iterable[str], about: str = "") -> None:
    """`screens` are the turns before the last. One boast, or a rule of the game, is no verdict."""
    lines = (e for screen in screens for e in screen.split("\n") if not re.search("last|最后", e))
    said = [words for line in lines for _name, _wins, words in claims(line, SIDES)]
    early = [each for each in said if re.search(about, each)]
    if len(early) > 1:
        problem = _("`{call}` says “{words}” while the game is still going on.")
        raise attempt.wrong(problem, "early-winner", words=_as_shown(early[0], attempt))


def must_tell_the_move(attempt: Attempt, screen: str, card: int, *, took: bool) -> None:
    clauses = _clauses(re.sub(rf".*(?:{DOUBT}).*", "", _plain(screen)))
    taking = (
        r"\w*(?: has)? ?(?:takes?|took|taken|拿了?|拿走了?|收下了?) ?(?:it|(?:the )?card ?)?(-\d+)?"
    )
    passing = (
        r"\w*(?: has)? ?(?:pass|passes|passed|过牌|跳过|传牌)了?(?: on)? ?(?:it|the card|-\d+)?"
    )
    takes, passes = (
        [found for each in clauses if (found := re.fullmatch(rf"\W*{verb}\W*", each))]
        for verb in (taking, passing)
    )
    right, wrong = (takes, passes) if took else (passes, takes)
    untrue = [each for each in takes if took and each[1] not in (None, str(card))]
    if untrue := untrue or ([] if right else wrong):
        problem = _("`{call}` says “{words}”, but that is not the move that was made.")
        raise attempt.wrong(problem, "wrong-move", words=_as_shown(untrue[0][0], attempt, screen))


class Endings:
    """Whatever the words are, a win and a loss cannot end in the same ones."""

    def __init__(self) -> None:
        self._seen: dict[bool, set[str]] = {True: set(), False: set()}

    def add(self, attempt: Attempt, words: str, *, won: bool) -> None:
        self._seen[won].add(words)
        if self._seen[True] & self._seen[False]:
            problem = _("`{call}` ends with the same words whether you win or lose.")
            raise attempt.wrong(problem, "same-ending")
