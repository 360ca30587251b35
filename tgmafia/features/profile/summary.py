"""What a profile shows, as a text and as a picture."""

from dataclasses import dataclass

from tgmafia.features import achievements, seasons, stats
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.pictures.palette import GOLD, side_colour
from tgmafia.pictures.profiles import Badge, Figure, ProfileCard
from tgmafia.texts import Html, Narrator, Words, lines, paragraphs, plain, show_name

_LATEST = 3


@dataclass(frozen=True)
class Summary:
    words: Words
    name: str
    group_title: str
    career: stats.Career
    collection: achievements.Collection
    season: Html

    @classmethod
    async def of(cls, runtime: BaseRuntime, words: Words, user: int, group: int, name: str, title: str) -> "Summary":
        career = await stats.career_of(runtime, user, group)
        collection = await achievements.collection_of(runtime, user, group)
        return cls(words, name, title, career, collection, await seasons.standing(runtime, words, group, user))

    def text(self) -> Html:
        words, language, own = self.words, self.words.language, self.collection
        heading = words("profile-title", name=show_name(self.name), group=show_name(self.group_title))
        if not self.career.tally.games:
            return paragraphs(heading, words("profile-empty"))
        return paragraphs(
            lines(heading, words("titles-worn", title=own.title.label(language)) if own.title else None),
            self._record(),
            self.season,
            lines(
                words("profile-achievements", earned=len(own.earned), all=own.total),
                *(entry.label(language) for entry in own.earned[:_LATEST]),
            ),
        )

    def card(self) -> ProfileCard:
        words, language, own, role = self.words, self.words.language, self.collection, self.career.best_role
        (games, wins), ratings = self.career.tally, self.career.ratings
        figures = (
            Figure(str(ratings[0][1].score) if ratings else "—", words.plain("profile-card-rating")),
            Figure(f"{wins}/{games}", words.plain("profile-card-record")),
            Figure(str(self.career.streak.present), words.plain("profile-card-streak")),
            Figure(str(len(own.earned)), words.plain("profile-card-achievements")),
        )
        badges = [
            Badge(plain(each.text(language, ".icon")), plain(each.text(language)), words.plain("profile-card-earned"))
            for each in own.earned[:_LATEST]
        ]
        icon, colour = "", GOLD
        if role:
            of_pack = Words(language, role.pack)
            icon = plain(of_pack.optional(f"role-{role.id}.icon"))
            colour = side_colour(role.pack, role.pack.role(role.id).side)
            badges.insert(0, Badge(icon, of_pack.plain(f"role-{role.id}"), words.plain("profile-card-role")))
        ribbon = plain(own.title.text(language)) if own.title else words.plain("profile-card-untitled")
        return ProfileCard(
            self.name, words.plain("profile-card-nameless"), ribbon, icon, colour, figures, tuple(badges)
        )

    def _record(self) -> Html:
        words, (tally, streak, ratings, role) = self.words, self.career
        share = round(100 * tally.wins / tally.games)
        return lines(
            words("profile-record", tally=words("top-tally", **tally._asdict()), share=share),
            *(
                words(
                    "profile-rating", pack=Words(words.language, pack)("pack"), score=str(each.score), place=each.place
                )
                for pack, each in ratings
            ),
            words("profile-streak", **streak._asdict()),
            words(
                "profile-role",
                role=Narrator(role.pack, words.language).role(role.id),
                tally=words("top-tally", **role.tally._asdict()),
            )
            if role
            else None,
        )
