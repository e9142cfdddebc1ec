"""check_catalogs.py CATALOG.ts...: names every translation that is missing or does not fit its source."""
import re
import sys
from xml.etree import ElementTree

# What arg, tr and QProgressBar fill in.
PLACE = re.compile(r"%L?(?:[1-9]|[nvm])")
# What lupdate appends when it copies the translation of a text that differs only in its numbers.
GUESS = re.compile(r"\{\S*\?\}$")


def places_in(text):
    return sorted(set(PLACE.findall(text)))


def fault_of(message):
    translation = message.find("translation")
    if translation is None or translation.get("type") is not None:
        return "is not translated"
    wanted = places_in(message.findtext("source"))
    forms = translation.findall("numerusform") or [translation]
    for form in forms:
        text = form.text or ""
        if not text.strip():
            return "has an empty translation"
        if GUESS.search(text):
            return f"has lupdate's guess for a translation: {text!r}"
        # A singular may say "the" or "one" instead of the number.
        spared = {"%n"} if len(forms) > 1 and form is forms[0] else set()
        if not set(wanted) - spared <= set(places_in(text)) <= set(wanted):
            return f"has the places {wanted}, but {text!r} has {places_in(text)}"
    return None


def faults_in(path):
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            if fault := fault_of(message):
                yield f"{path}: {context.findtext('name')}: {message.findtext('source')!r} {fault}"


if __name__ == "__main__":
    sys.exit("\n".join(fault for path in sys.argv[1:] for fault in faults_in(path)) or None)
