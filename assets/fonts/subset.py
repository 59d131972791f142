"""Cuts Nunito down to the Latin and Cyrillic that Sixfold bundles.

Usage: subset.py FOLDER, the unpacked npm package @expo-google-fonts/nunito 0.4.2.
Needs fonttools and uharfbuzz.
"""

import sys
from itertools import product
from pathlib import Path

import uharfbuzz
from fontTools import subset
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

WEIGHTS = {"SemiBold": 600, "ExtraBold": 800}
LATIN = "20-7E,A0-17F,218-21B"
CYRILLIC = "400-45F,490-491"
PUNCTUATION = "2013-2014,2018-201A,201C-201E,2022,2026,2039-203A,2116,2212"
# Pairs are kerned within each of these.
KERNED = ["20-7E", "2C,2E,410-44F"]
# In thousandths of the size.
LEAST_KERNING = 10


def kerning(source: Path) -> dict[tuple[str, str], int]:
    """The pairs of the GPOS table, since fontdue reads only a kern table."""
    font = uharfbuzz.Font(uharfbuzz.Face(source.read_bytes()))
    pairs = {}
    for alphabet in KERNED:
        for pair in product(subset.parse_unicodes(alphabet), repeat=2):
            text = uharfbuzz.Buffer()
            text.add_codepoints(list(pair))
            text.guess_segment_properties()
            uharfbuzz.shape(font, text, {"liga": False, "calt": False})
            first, second = (glyph.codepoint for glyph in text.glyph_infos)
            shift = text.glyph_positions[0].x_advance - font.get_glyph_h_advance(first)
            if abs(shift) >= LEAST_KERNING:
                pairs[font.get_glyph_name(first), font.get_glyph_name(second)] = shift
    return pairs


def cut(source: Path, target: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=[], name_IDs=["*"])
    options.drop_tables += ["GDEF", "GPOS", "GSUB", "STAT"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(f"{LATIN},{CYRILLIC},{PUNCTUATION}"))
    subsetter.subset(font)
    pairs = KernTable_format_0()
    pairs.coverage, pairs.kernTable = 1, kerning(source)
    font["kern"] = newTable("kern")
    font["kern"].version, font["kern"].kernTables = 0, [pairs]
    font.save(target)


if __name__ == "__main__":
    for name, weight in WEIGHTS.items():
        original = Path(sys.argv[1], f"{weight}{name}", f"Nunito_{weight}{name}.ttf")
        cut(original, Path(__file__).with_name(f"Nunito-{name}.ttf"))
