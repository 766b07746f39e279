"""Tags each line of standard input with another tool, as it comes and with its default settings.

    FOLDER/python/NAME test/bench/peers/tag.py NAME < raw.txt

FOLDER is the one that setup.sh filled. Each line comes out as word_TAG tokens, or from pkuseg as words alone: its
package holds no tagging model. jieba's and THULAC's tags are given their PKU names; spaCy's are the Chinese Treebank's.
"""

import sys
from contextlib import redirect_stdout

JIEBA_TO_PKU = {
    **dict.fromkeys(["ud", "ug", "uj", "ul", "uv", "uz"], "u"),
    **{"x": "w", "eng": "nx", "nrt": "nr", "nrfg": "nr", "df": "d", "mq": "m", "rr": "r", "rz": "r", "zg": "z"},
}
THULAC_TO_PKU = {"np": "nr", "ni": "nt", "id": "i"}


def with_jieba(lines):
    import jieba.posseg

    return [[(word, JIEBA_TO_PKU.get(tag, tag)) for word, tag in jieba.posseg.cut(line)] for line in lines]


def with_spacy(lines):
    import spacy

    pipeline = spacy.load("zh_core_web_md", exclude=["parser", "ner", "attribute_ruler"])
    # One tag, _SP, holds the separator.
    return [[(token.text, token.tag_.lstrip("_")) for token in sentence] for sentence in pipeline.pipe(lines)]


def with_pkuseg(lines):
    import pkuseg

    segmenter = pkuseg.pkuseg()
    return [[(word, None) for word in segmenter.cut(line)] for line in lines]


def with_thulac(lines):
    import thulac

    tagger = thulac.thulac()
    return [[(word, THULAC_TO_PKU.get(tag, tag)) for word, tag in tagger.cut(line)] for line in lines]


PEERS = {"jieba": with_jieba, "spacy": with_spacy, "pkuseg": with_pkuseg, "thulac": with_thulac}

if len(sys.argv) != 2 or sys.argv[1] not in PEERS:
    sys.exit(f"Usage: tag.py {'|'.join(PEERS)}")

sys.stdin.reconfigure(encoding="utf-8")
sys.stdout.reconfigure(encoding="utf-8")
with redirect_stdout(sys.stderr):  # Some announce their models.
    sentences = PEERS[sys.argv[1]]([line.strip() for line in sys.stdin])
for words in sentences:
    print(" ".join(f"{word}_{tag}" if tag else word for word, tag in words if word.strip()))
