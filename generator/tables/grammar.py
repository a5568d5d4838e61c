"""Articles, plurals, capitals and pronouns, all driven by a hack's language data."""

import re
import unicodedata
from functools import cached_property
from typing import Annotated, NamedTuple

from pydantic import Field

from generator.yaml.kinds import Flag, Named, Prose, Rows
from generator.yaml.models import Model

FORMS = ("they", "them", "their", "theirs", "themself")
PARTS_FIX = "a person has name, they, them, their, theirs and themself; anything else has only its name"
FILTERS = ("a", "the", "plural", "cap", "lower", "upper", "title", "words", "sentence")
ARTICLE_FILTERS = ("a", "the")
IN_LANGUAGE = "in:"  # starts a filter that rolling adds in a translation, as in `${pc1.they know|in:en}`

_ANY_OTHER_ENDING = "*"
_WORD = re.compile(r"[^\W_]+")
_LAST_WORD = re.compile(r"[^\W_]+$")
_NUMBER_OR_LETTERS = re.compile(r"[0-9]+|[^\W\d_]+")
_FIRST_LETTER = re.compile(r"^(?P<before>\W*)(?P<letter>\w)")
_WORD_THEN_SPACE = re.compile(r"(?:^|(?<=[\s“(]))(?P<word>\w+) $")
_END_OF_SENTENCE = re.compile(r"^[“‘(]?$|[.!?][”’)]? +[“‘(]?\Z")
_LONGEST_INITIALS = 3  # longer capitals with a vowel, such as NATO, are said as a word
_DIGITS_IN_A_GROUP = 3
_MOST_DIGITS = 8
# Only one end of a text is searched, so that a very long one is not slow.
_LETTERS_TO_FIRST_WORD = 60
_LETTERS_OF_AN_ARTICLE = 12
_LETTERS_OF_AN_AMOUNT = 30
_LETTERS_OF_PUNCTUATION = 8


class Pronouns(Model):
    """One set, in the order of they, them, their, theirs and themself."""

    forms: Annotated[Rows[Prose], Field(min_length=len(FORMS), max_length=len(FORMS))]
    plural: Flag = False  # "they are", as against "she is"


def capitalised(text: str) -> str:
    """With its first letter a capital, even behind a quotation mark, and the rest left alone."""
    return _FIRST_LETTER.sub(lambda match: match["before"] + match["letter"].upper(), text)


def starts_sentence(before: str) -> bool:
    """Whether whatever follows this text begins a sentence."""
    return _END_OF_SENTENCE.search(before[-_LETTERS_OF_PUNCTUATION:]) is not None


def _inflected(word: str, irregular: dict[str, str], endings: dict[str, str]) -> str:
    """The word's irregular form, or else the word with its longest listed ending replaced."""
    if word.lower() in irregular:
        form = irregular[word.lower()]
        return capitalised(form) if word[:1].isupper() else form
    matching = [ending for ending in endings if word.endswith(ending)]
    if not matching:
        return word + endings.get(_ANY_OTHER_ENDING, "")
    longest = max(matching, key=len)
    return word.removesuffix(longest) + endings[longest]


def _without_accents(text: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter))


def _is_spelled_out(word: str) -> bool:
    """Whether it is said letter by letter, as MRI is."""
    return word.isupper() and (len(word) <= _LONGEST_INITIALS or not re.search("[AEIOU]", word))


class Grammar(Model):
    """The rules of the game's language, for articles, plurals, verbs and pronouns."""

    definite: Prose = ""
    indefinite: dict[Prose, Rows[Prose]] = {}  # article: beginnings; the first is the default
    spelled_letters: dict[Prose, Prose] = {}  # article: initials, as in "an MRI"
    proper: Rows[Prose] = []  # words that always keep their capital
    plural_endings: dict[Prose, Prose] = {}
    plurals: dict[Prose, Prose] = {}  # the irregular ones
    plural_before: Rows[Prose] = []  # "of" gives "tins of soup"
    plural_after: Rows[Prose] = []  # words that count as a number does: "no Stings"
    comparing: Rows[Prose] = []  # words that may follow a number: "2 more Stings"
    lead_ins: Rows[Prose] = []  # what may come before the verb of an order, as "you must" does
    verb_endings: dict[Prose, Prose] = {}
    verbs: dict[Prose, Prose] = {}  # the irregular ones
    numbers: Rows[Prose] = []  # in words, from zero
    minor_words: Rows[Prose] = []  # that get no capital in a title
    titles: Rows[Prose] = []  # such as Dr
    whole_names: Flag = False  # nobody is called by their first word alone
    third_person: dict[Prose, Prose] = {}  # for terms such as "Catch Your Breath"
    pronouns: Named[Pronouns] = {}  # the first stands in for any that are not listed

    @cached_property
    def _beginnings(self) -> list[tuple[str, str]]:
        """Each with its article, longest first, so that "uni" is tried before "u"."""
        pairs = [(start, article) for article, starts in self.indefinite.items() for start in starts]
        return sorted(pairs, key=lambda pair: len(pair[0]), reverse=True)

    def article(self, phrase: str) -> str:
        """The indefinite article that goes before the phrase."""
        default = next(iter(self.indefinite), "")
        match = _NUMBER_OR_LETTERS.search(_without_accents(phrase[:_LETTERS_TO_FIRST_WORD]))
        if not match:
            return default
        word = match[0]
        if _is_spelled_out(word):
            return next((article for article, letters in self.spelled_letters.items() if word[0] in letters), default)
        if word.isdigit():
            first_group = len(word) % _DIGITS_IN_A_GROUP or _DIGITS_IN_A_GROUP
            word = word[:first_group]  # 11000 is said like 11
        whole_word = f"{word.lower()}."  # a beginning that ends in a full stop matches only a whole word
        return next((article for start, article in self._beginnings if whole_word.startswith(start)), default)

    def common(self, phrase: str) -> str:
        """A row as it stands inside a sentence: "Fire axe" loses its capital; "DJ" and "Holy Grail" keep theirs."""
        words = _WORD.findall(phrase)
        if not words:
            return phrase
        first, last = words[0], words[-1]
        starts_like_a_name = first in self.proper or not first[1:].islower()
        ends_like_a_name = last != first and last.istitle() and last not in self.proper
        if starts_like_a_name or ends_like_a_name:
            return phrase
        return phrase[:1].lower() + phrase[1:]

    def plural(self, phrase: str) -> str:
        """Changes the phrase's main noun: "tin of soup, dented" gives "tins of soup, dented"."""
        after_the_noun = [",", r" \(", *(f" {re.escape(word)} " for word in self.plural_before)]
        head = re.split("|".join(after_the_noun), phrase, maxsplit=1)[0]
        changed = _LAST_WORD.sub(lambda noun: _inflected(noun[0], self.plurals, self.plural_endings), head)
        return changed + phrase.removeprefix(head)

    def counts_several(self, before: str) -> bool:
        """Whether the text ends in an amount other than one, such as "2", "1–3", "d4", "two more" or "no"."""
        words = [word.lstrip("(“+") for word in before[-_LETTERS_OF_AN_AMOUNT:].lower().split()]
        if words and words[-1] in self.comparing:
            words.pop()
        if not words or words[-1] in ("1", self.number(1)):
            return False
        return words[-1][-1:].isdecimal() or words[-1] in (*self.numbers, *self.plural_after)

    def number(self, value: int) -> str:
        """In words, if the language lists it."""
        return self.numbers[value] if 0 <= value < len(self.numbers) else str(value)

    def title(self, phrase: str) -> str:
        first, *rest = phrase.split(" ")
        later_words = [word if word in self.minor_words else capitalised(word) for word in rest]
        return " ".join([capitalised(first), *later_words])

    def apply(self, name: str, text: str, proper: bool = False) -> str:
        """The text put through one of FILTERS. A proper name keeps its capital."""
        in_a_sentence = text if proper else self.common(text)
        match name:
            case "a" | "the" if self._has_article(in_a_sentence):
                return in_a_sentence
            case "a":
                return f"{self.article(text)} {in_a_sentence}".lstrip()
            case "the":
                return f"{self.definite} {in_a_sentence}".lstrip()
            case "words":
                return self.number(int(text)) if text.isdecimal() and len(text) <= _MOST_DIGITS else text
            case "lower":
                return in_a_sentence
            case "plural":
                return self.plural(text)
            case "title":
                return self.title(text)
            case "sentence":
                return capitalised(f"{text}." if text[-1:].isalnum() else text)
            case "upper":
                return text.upper()
        return capitalised(text)

    def _has_article(self, phrase: str) -> bool:
        first_word = phrase.partition(" ")[0].lower()
        return first_word == self.definite or first_word in self.indefinite

    def joined(self, before: str, inserted: str) -> str:
        """The text before an insertion, with a closing "a" or "an" made to suit it."""
        match = _WORD_THEN_SPACE.search(before[-_LETTERS_OF_AN_ARTICLE:])
        if not match or match["word"].lower() not in self.indefinite or not inserted:
            return before
        earlier = before[: -len(match[0])]
        has_capital = match["word"].istitle()
        if has_capital and not starts_sentence(earlier):
            return before  # "Handout A"
        article = self.article(inserted)
        return f"{earlier}{capitalised(article) if has_capital else article} "

    def short_name(self, name: str) -> str:
        """What someone is called: "Ada Okoro" is "Ada", and "Dr Ada Okoro" is "Dr Okoro"."""
        words = name.split()
        if not words or self.whole_names:
            return name
        first = words[0]
        if len(words) > 1 and first.rstrip(".") in self.titles:
            return f"{first} {words[-1]}"
        is_initial_or_article = first.endswith(".") or first.lower() == self.definite
        return name if is_initial_or_article else first

    def pronoun_set(self, typed: str) -> Pronouns | None:
        """The forms for pronouns as people write them: she/her, She/They, he, or all five spelled out."""
        words = _WORD.findall(typed.lower())
        if len(words) == len(FORMS):
            return Pronouns.model_construct(forms=words)
        return next((known for known in self.pronouns.values() if words[:1] == known.forms[:1]), None)

    def about(self, name: str, pronouns: str, part: str) -> str | None:
        """What `${person.part}` prints, or None when a person has no such part. `They run` gives "She runs"."""
        chosen = self.pronoun_set(pronouns) or next(iter(self.pronouns.values()), None)
        words = dict(zip(FORMS, chosen.forms, strict=True)) if chosen else dict.fromkeys(FORMS, name)
        words |= {"": self.short_name(name), "name": name, "pronouns": pronouns, "verb": ""}
        form, _, verb = part.partition(" ")
        if form.lower() not in words:
            return None
        if verb and not (chosen and chosen.plural):
            verb = _inflected(verb, self.verbs, self.verb_endings)
        text = f"{words[form.lower()]} {verb}".strip()
        return capitalised(text) if form.istitle() else text


class Language(NamedTuple):
    tag: str  # such as "en"
    grammar: Grammar
