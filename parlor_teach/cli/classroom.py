"""`parlor grade` and `tournament`. Their modules are slow to import, so they are loaded late."""

from argparse import Namespace

from parlor_teach.cli.commands import Commands, add_lessons_option, folder, reading_arguments
from parlor_teach.cli.games import GAMES
from parlor_teach.guard.legality import require_count
from parlor_teach.text.translation import _
from parlor_teach.text.typed import one_of, plain


def add_to(commands: Commands) -> None:
    grade = commands.add("grade", _grade, _("grade a folder of hand-ins"))
    contest = commands.add("tournament", _tournament, _("play a class's strategies off"))
    for each in (grade, contest):
        each.add_argument("dir", type=folder, help=_("the folder of hand-ins"))
        each.add_argument("--out", type=folder, required=True, help=_("the folder for the results"))
    add_lessons_option(grade)
    contest.add_argument("--game", type=plain, choices=GAMES, required=True)
    contest.add_argument("--games", type=int, help=_("how many games each group plays"))
    contest.add_argument("--seed", type=int, default=0, help=_("another number gives other games"))


def _grade(options: Namespace) -> None:
    from parlor_teach.classroom.grading import grade
    from parlor_teach.publish.own_lessons import proven_lessons

    results = grade(options.dir, options.out, proven_lessons(options.lessons))
    for file, words in results.notes:
        print(f"{file}: {words}")
    report = _("Learners graded: {count}. Open {report}")
    print(report.format(count=len(results.learners), report=options.out / "report.html"))


def _tournament(options: Namespace) -> None:
    from parlor_teach.arena.tournaments import MOST_GAMES
    from parlor_teach.classroom import class_tournament

    with reading_arguments():
        game = one_of(class_tournament.GAMES, options.game)
        if options.games is not None:
            require_count("--games", options.games, 1, MOST_GAMES)
    print(class_tournament.play_class(options.dir, game, options.out, options.games, options.seed))
    print(_("Open {report}").format(report=options.out / "leaderboard.html"))
