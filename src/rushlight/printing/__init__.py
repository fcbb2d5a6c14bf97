"""Sheets and cards as PDF, and the journal as Markdown."""

from rushlight.printing.typesetting import Paper, document_of, pdf

__all__ = ["Paper", "document_of", "pdf"]
