"""A person at a Discord client, who can do only what the client would allow."""

from __future__ import annotations

import secrets
import weakref
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from . import wire
from .model import (
    Ack,
    Channel,
    Interaction,
    Json,
    Kind,
    Message,
    Part,
    Perm,
    Refused,
    Reply,
    Role,
    Select,
    Violation,
    as_select,
)  # fmt: skip

if TYPE_CHECKING:
    from .server import StandIn

SUBCOMMAND_TYPES = (1, 2)
GUILD_INSTALL, USER_INSTALL = 0, 1
EVERY_PERMISSION = (1 << 53) - 1


def _allow(ok: object, reason: str) -> None:
    if not ok:
        raise Refused(reason)


@dataclass(frozen=True)
class User:
    world: StandIn = field(repr=False)
    id: int
    channel: Channel
    permissions: Perm
    locale: str

    def at(self, channel: Channel) -> User:
        """The same person in another channel."""
        return replace(self, channel=channel)

    def in_dm(self) -> User:
        """The same person in their DM with the bot."""
        return self.at(self.world.dm_channel(self.world.accounts[self.id]))

    async def slash(self, command: str, /, **options: Any) -> Reply:
        """Run `"name"`, `"name sub"` or `"name group sub"`. A choice may be given by name or by value."""
        return await self._send(Kind.COMMAND, f"/{command}", self._command(command, options), self.channel)

    async def launch(self) -> Reply:
        """Discord's own Launch command, as it comes when its handler is the bot."""
        (command,) = [each for each in self.world.commands[None] if each["type"] == 4]
        data = {key: command[key] for key in ("id", "name", "type")}
        return await self._send(Kind.COMMAND, "launch", data, self.channel)

    async def autocomplete(self, command: str, option: str, typed: str = "", /, **filled: Any) -> Reply:
        """Type into one option; the suggestions are in `Reply.choices`."""
        data = self._command(command, filled, (option, typed))
        return await self._send(Kind.AUTOCOMPLETE, f"autocomplete /{command}", data, self.channel)

    async def click(
        self, on: Message | Reply, label: str | None = None, *, custom_id: str | None = None, stale: bool = False
    ) -> Reply:
        """Press a button, found by label (or emoji) or custom_id, on the message as it is now.

        With `stale`, the version passed in is used instead, like a press that was slow to arrive.
        """
        message = self._visible(on, stale)
        found = [
            button
            for button in message.buttons
            if custom_id in (None, button.custom_id) and (label is None or label in (button.label, button.emoji))
        ]
        _allow(len(found) == 1, f"{len(found)} buttons match {label or custom_id!r} in {message.buttons}")
        _allow(found[0].custom_id and not found[0].disabled, f"cannot press {found[0]}")
        data = {"component_type": Part.BUTTON, "custom_id": found[0].custom_id}
        return await self._send(Kind.COMPONENT, f"click {label or custom_id}", data, message.channel, message)

    async def select(
        self, on: Message | Reply, *values: str | User | Channel, custom_id: str | None = None, stale: bool = False
    ) -> Reply:
        """Choose options by label or value. `custom_id` is needed only if several menus would fit."""
        message = self._visible(on, stale)
        found = [menu for menu in message.selects if custom_id in (None, menu.custom_id)]
        if len(found) > 1:
            found = [menu for menu in found if all(v in (*menu.options, *menu.options.values()) for v in values)]
        _allow(len(found) == 1 and not found[0].disabled, f"no single enabled menu fits in {message.selects}")
        resolved: Json = {}
        data = {"component_type": found[0].type, "custom_id": found[0].custom_id, "resolved": resolved}
        data["values"] = self._pick(found[0], values, resolved)
        return await self._send(Kind.COMPONENT, f"select {data['values']}", data, message.channel, message)

    async def submit(self, shown: Reply, values: Mapping[str, Any]) -> Reply:
        """Fill in the modal that `shown` opened. Keys are field labels or custom_ids."""
        if shown.modal is None:
            raise Refused(f"{shown.action} opened no modal")
        left, resolved = dict(values), Json()
        answers: list[Json] = []
        for part in shown.modal.components:
            if part["type"] == Part.LABEL:
                answer = self._answer(part["component"], part["label"], left, resolved)
                answers.append({"type": Part.LABEL, "component": answer})
            elif part["type"] == Part.ROW:
                inner = [self._answer(each, each.get("label"), left, resolved) for each in part["components"]]
                answers.append({"type": Part.ROW, "components": inner})
        _allow(not left, f"the modal has no fields {list(left)}")
        data = {"custom_id": shown.modal.custom_id, "components": answers, "resolved": resolved}
        source = self.world.messages.get(shown.source_id or 0)
        channel = source.channel if source else self.channel
        return await self._send(Kind.MODAL_SUBMIT, f"submit {shown.modal.title}", data, channel, source)

    def _answer(self, part: Json, label: str | None, left: Json, resolved: Json) -> Json:
        key = label if label in left else part["custom_id"]
        given, required = left.pop(key, None), part.get("required", True)
        answer = {"type": part["type"], "custom_id": part["custom_id"]}
        if part["type"] == Part.CHECKBOX:
            return answer | {"value": bool(part.get("default") if given is None else given)}
        if part["type"] == Part.TEXT_INPUT:
            text = (part.get("value") or "") if given is None else given
            fits = (part.get("min_length") or 1) <= len(text) <= (part.get("max_length") or 4000)
            _allow(fits or not (text or required), f"{label!r} does not accept {text!r}")
            return answer | {"value": text}
        if given is None:
            given = [option["value"] for option in part.get("options") or [] if option.get("default")]
        given = given if isinstance(given, list) else [given]
        picked = self._pick(as_select(part), given, resolved) if given or required else []
        if part["type"] == Part.RADIO_GROUP:
            return answer | {"value": picked[0] if picked else None}
        return answer | {"values": picked}

    def _pick(self, menu: Select, values: Sequence[Any], resolved: Json) -> list[str]:
        _allow(menu.min_values <= len(values) <= menu.max_values, f"wrong number of values for {menu}")
        if not menu.options:
            return [self._resolve(value, resolved) for value in values]
        lookup = {label: value for value, label in menu.options.items()} | {value: value for value in menu.options}
        _allow(all(value in lookup for value in values), f"{values} is not among {menu.options}")
        return [lookup[value] for value in values]

    def _resolve(self, entity: object, resolved: Json) -> str:
        if isinstance(entity, Channel):
            details = wire.channel(entity) | {"permissions": str(self.granted)}
            resolved.setdefault("channels", {})[str(entity.id)] = details
        elif isinstance(entity, Role):
            resolved.setdefault("roles", {})[str(entity.id)] = wire.role(entity)
        elif isinstance(entity, User):
            account = resolved.setdefault("users", {})[str(entity.id)] = self.world.accounts[entity.id]
            if self.channel.guild:
                resolved.setdefault("members", {})[str(entity.id)] = wire.member(account, entity.granted)
        else:
            raise Refused(f"expected a User or a Channel, not {entity!r}")
        return str(entity.id)

    @property
    def granted(self) -> int:
        return EVERY_PERMISSION if Perm.ADMINISTRATOR in self.permissions else int(self.permissions)

    def _visible(self, on: Message | Reply, stale: bool) -> Message:
        message = on.message if isinstance(on, Reply) else on
        _allow(stale or message.id in self.world.messages, "that message was deleted")
        _allow(not message.ephemeral or message.owner_id == self.id, "that message is ephemeral for someone else")
        return message if stale else self.world.messages[message.id]

    def _registered(self, name: str) -> Json:
        guild = self.channel.guild
        local = self.world.commands.get(guild.id, []) if guild else []
        offered = {c["name"]: c for c in self.world.commands.get(None, []) + local if c["type"] == 1}
        _allow(name in offered, f"/{name} is not registered; there are {sorted(offered)}")
        command = offered[name]
        _allow(self.channel.context in (command.get("contexts") or [0, 1, 2]), f"/{name} is not offered here")
        installs = command.get("integration_types") or [GUILD_INSTALL]
        _allow(self.channel.has_bot or USER_INSTALL in installs, f"/{name} is not user-installable")
        if guild and (needed := command.get("default_member_permissions")) is not None:
            mask = int(needed) or int(Perm.ADMINISTRATOR)
            _allow(self.granted & mask == mask, f"/{name} is hidden from this member")
        return command

    def _command(self, path: str, given: Json, focus: tuple[str, str] | None = None) -> Json:
        name, *rest = path.removeprefix("/").split()
        node = self._registered(name)
        data: Json = {key: node[key] for key in ("id", "name", "type", "guild_id") if key in node}
        data |= {"options": [], "resolved": {}}
        options = data["options"]
        for word in rest:
            subs = {sub["name"]: sub for sub in node.get("options") or [] if sub["type"] in SUBCOMMAND_TYPES}
            _allow(word in subs, f"no subcommand {word!r}; there are {sorted(subs)}")
            node = subs[word]
            options.append({"name": word, "type": node["type"], "options": []})
            options = options[0]["options"]

        specs = {spec["name"]: spec for spec in node.get("options") or []}
        _allow(all(s["type"] not in SUBCOMMAND_TYPES for s in specs.values()), f"pick one of {sorted(specs)}")
        given = {key if key in specs else key.replace("_", "-"): value for key, value in given.items()}
        for key, value in given.items():
            _allow(key in specs, f"/{path} has no option {key!r}; there are {sorted(specs)}")
            checked = self._option_value(specs[key], value, data["resolved"])
            options.append({"name": key, "type": specs[key]["type"], "value": checked})
        if focus:
            key, typed = focus
            _allow(specs.get(key, {}).get("autocomplete"), f"/{path} has no autocomplete on {key!r}")
            options.append({"name": key, "type": specs[key]["type"], "value": typed, "focused": True})
        else:
            missing = [key for key, spec in specs.items() if spec.get("required") and key not in given]
            _allow(not missing, f"/{path} needs {missing}")
        return data

    def _option_value(self, spec: Json, value: Any, resolved: Json) -> Any:
        problem = f"{value!r} is not valid for option {spec}"
        if choices := spec.get("choices"):
            lookup = {choice[key]: choice["value"] for key in ("name", "value") for choice in choices}
            _allow(value in lookup, problem)
            return lookup[value]
        accepted: dict[int, list[type]] = {
            3: [str], 4: [int], 5: [bool], 6: [User], 7: [Channel], 8: [Role], 9: [User], 10: [int, float],
        }  # fmt: skip
        _allow(type(value) in accepted.get(spec["type"], []), problem)
        if isinstance(value, User | Channel | Role):
            return self._resolve(value, resolved)
        if isinstance(value, str):
            _allow(spec.get("min_length", 1) <= len(value) <= spec.get("max_length", 6000), problem)
        else:
            _allow(spec.get("min_value", 1 - 2**53) <= value <= spec.get("max_value", 2**53 - 1), problem)
        return value

    async def _send(
        self, kind: Kind, action: str, data: Json, channel: Channel, source: Message | None = None
    ) -> Reply:
        world, guild = self.world, channel.guild
        if not data.get("resolved"):
            data.pop("resolved", None)  # an empty one makes discord.py discard a string select's values
        reply = Reply(action, source.id if source else None)
        hidden = bool(guild and not guild.installed and not self.granted & Perm.USE_EXTERNAL_APPS)
        interaction = Interaction(
            world.snowflake(), kind, action, self.id, channel, hidden, reply.source_id, weakref.ref(reply)
        )
        token = secrets.token_hex(12)
        world.interactions[token] = interaction
        owners = {GUILD_INSTALL: guild.id if guild else 0} if channel.has_bot else {USER_INSTALL: self.id}
        event: Json = {
            "id": str(interaction.id), "application_id": str(wire.APP_ID), "type": kind, "data": data, "token": token,
            "version": 1, "channel": wire.channel(channel), "channel_id": str(channel.id), "context": channel.context,
            "locale": self.locale, "app_permissions": str(int(channel.granted)), "entitlements": [],
            "attachment_size_limit": world.upload_limit,
            "authorizing_integration_owners": {str(key): str(owner) for key, owner in owners.items()},
        }  # fmt: skip
        if guild:
            event["member"] = wire.member(world.accounts[self.id], self.granted, guild)
            event["guild"] = {"id": str(guild.id), "locale": guild.locale, "features": []}
            event |= {"guild_id": str(guild.id), "guild_locale": guild.locale}
        else:
            event["user"] = world.accounts[self.id]
        if source:
            event["message"] = wire.message(source, world.origin)
        world.gateway.dispatch("INTERACTION_CREATE", event, guild.id if guild else None)

        await reply.wait_for_change(world.ack_deadline)
        if reply.ack is None:
            world.violations.append(Violation(0, action, "not acknowledged in time"))
        elif reply.final_seconds is None:
            answered = await reply.wait_for_change(world.defer_timeout)
            if not answered and reply.ack == Ack.DEFER_MESSAGE:
                world.violations.append(Violation(0, action, "deferred and never answered"))
        return reply
