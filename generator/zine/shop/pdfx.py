"""Labels a PDF's colours for a printer: as PDF/X-1a:2001 if they are inks, and otherwise as sRGB."""

import io
import os
import time
from importlib.resources import files

import pikepdf
from fontTools.ttLib import TTFont
from pikepdf import Array, Dictionary, Name

from generator.zine.colour import contents
from generator.zine.colour.inks import Profile

STANDARD = "PDF/X-1a:2001"
PDF_VERSION = "1.3"
_SWOP = "CGATS TR 001"  # its name in the ICC's register of printing conditions, which saves embedding a profile
_REGISTER = "http://www.color.org"


def saved_as_pdfx(pdf: pikepdf.Pdf, profile: Profile | None) -> bytes:
    """The PDF must already be flat, in CMYK or grey, and without links."""
    day = _today()
    pdf.docinfo.update(
        {"/GTS_PDFXVersion": "PDF/X-1:2001", "/GTS_PDFXConformance": STANDARD, "/CreationDate": day, "/ModDate": day}
    )
    pdf.docinfo.Trapped = Name("/False")
    pdf.Root.OutputIntents = Array([_output_intent(pdf, profile)])
    _unwrap_opentype_fonts(pdf)
    file = io.BytesIO()
    pdf.save(
        file, deterministic_id=True, force_version=PDF_VERSION, object_stream_mode=pikepdf.ObjectStreamMode.disable
    )
    return file.getvalue()


def _today() -> str:
    """The standard requires a date. With no time of day, two runs in a row still give the same bytes."""
    fixed = os.environ.get("SOURCE_DATE_EPOCH", "")
    return time.strftime("D:%Y%m%d000000Z", time.gmtime(int(fixed) if fixed.isdecimal() else None))


def _output_intent(pdf: pikepdf.Pdf, profile: Profile | None) -> Dictionary:
    """Says which press the inks were worked out for."""
    intent = Dictionary(Type=Name.OutputIntent, S=Name.GTS_PDFX)
    if profile:
        intent.OutputConditionIdentifier = "Custom"
        intent.Info = profile.name
        intent.DestOutputProfile = pdf.make_stream(profile.data, N=4)
    else:
        intent.OutputConditionIdentifier = _SWOP
        intent.Info = "SWOP"
        intent.RegistryName = _REGISTER
    return intent


def _unwrap_opentype_fonts(pdf: pikepdf.Pdf) -> None:
    """PDF 1.3 cannot hold a whole .otf font, but it can hold the outlines that are inside one."""
    for font in opentype_fonts(pdf):
        tables = TTFont(io.BytesIO(font.read_bytes())).reader
        if "CFF " in tables:
            font.write(tables["CFF "])
            font.Subtype = Name.CIDFontType0C


def opentype_fonts(pdf: pikepdf.Pdf) -> list[pikepdf.Stream]:
    streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
    return [stream for stream in streams if stream.get(Name.Subtype) == Name.OpenType]


def declare_srgb(pdf: pikepdf.Pdf) -> None:
    """Without this, each printer decides for itself what RGB means."""
    profile = pdf.make_stream(files("weasyprint.pdf").joinpath("sRGB2014.icc").read_bytes(), N=3)
    spaces = pdf.make_indirect(Dictionary(DefaultRGB=Array([Name.ICCBased, profile])))
    for page in pdf.Root.Pages.Kids:
        for part in contents.parts_of(page):
            if contents.is_drawing(part):
                part.Resources.ColorSpace = spaces
