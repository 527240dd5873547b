"""A page as it comes out of the printer."""

import io
from unicodedata import normalize

import pytest
from pypdf import PdfReader

PAPERS = {"A4": (595, 842), "Letter": (612, 792)}  # in points


def printed(page, paper="A4"):
    """The words on each sheet, without white space, which a PDF does not keep well."""
    sheets = PdfReader(io.BytesIO(page.pdf(format=paper, prefer_css_page_size=True))).pages
    assert (sheets[0].mediabox.width, sheets[0].mediabox.height) == pytest.approx(PAPERS[paper], abs=1.5)
    return [squeezed(each.extract_text()) for each in sheets]


def squeezed(text):
    return "".join(normalize("NFKC", text).split())
