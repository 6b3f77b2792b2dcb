"""Mails and workbooks, as entrants send them."""

import io
from email.message import EmailMessage

from openpyxl import Workbook


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def mail(text=None, html=None, subject="My list", attached=None):
    message = EmailMessage()
    message["From"] = "Zoë Brown <zoe@example.org>"
    message["Subject"] = subject
    if text is not None:
        message.set_content(text)
    if html is not None:
        (message.set_content if text is None else message.add_alternative)(html, subtype="html")
    for name, content in (attached or {}).items():
        content = content.encode() if isinstance(content, str) else content
        message.add_attachment(content, maintype="application", subtype="octet-stream", filename=name)
    return message.as_bytes()
