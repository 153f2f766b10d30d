"""Why a request was refused."""

from solitaire.words.message import MessageKind


class TableRefused(MessageKind):
    NO_ACTIVITY = "This bot is not set up to open inside Discord. Whoever runs it can see why with its doctor."
    NOT_VOUCHED_FOR = "Discord did not accept that sign-in."
    NOT_IN_INSTANCE = "Discord does not list you as being in this Activity."
    UNREADABLE_REQUEST = "That request could not be read: {problem}."
    TOO_MANY_SIGN_INS = "That is over the limit of {most} sign-ins a minute. Try again shortly."
    TOO_MANY_REQUESTS = "That is over the limit of {most:,} requests a minute. Try again shortly."
    TOO_MANY_PAGES = "You can have {most} tables open at once, so this one, the oldest, was closed."
    TOO_MANY_WATCHERS = "{most:,} people are watching, which is the limit. This page keeps trying."
    NOT_A_WATCH_LINK = "This link is not whole. Copy all of it, or get it again in Discord."
    PAGE_OUTDATED = "The table has been updated. Reload this page, or in Discord close the Activity and open it again."
    REQUEST_TOO_LONG = "That request is over the limit of {most:,} bytes."
