"""Sheets and cards as PDF, and the journal as Markdown."""

from rushlight.printing.documents import document_of
from rushlight.printing.typesetting import Paper, pdf

__all__ = ["Paper", "document_of", "pdf"]
