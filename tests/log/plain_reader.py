"""A reader made from docs/log-format.md and docs/log-events.md, with nothing of turnlog's."""

import hashlib
import json
import re
import struct
import zlib

import msgpack

HEADER = bytes.fromhex("89 54 55 52 4E 4C 4F 47 0D 0A 00 01")


def payloads(data):
    if not data.startswith(HEADER):
        raise ValueError("not a log of format 1")
    offset, chain = len(HEADER), zlib.crc32(HEADER)
    while len(data) - offset >= 12:
        length, length_checksum, checksum = struct.unpack_from(">III", data, offset)
        if zlib.crc32(data[offset : offset + 4]) != length_checksum or length > 16_777_216:
            raise ValueError(f"damaged at {offset}")
        payload = data[offset + 12 : offset + 12 + length]
        if len(payload) < length:
            return
        if (chain := zlib.crc32(payload, chain)) != checksum:
            raise ValueError(f"damaged at {offset}")
        offset += 12 + length
        yield payload


def layouts(page, section):
    """For each tag and record, its fields as name, type and default."""
    table = page.split(f"\n## {section}\n")[1].split("\n## ")[0]
    return {
        name: re.findall(r"`(\w+): ([^`=]+?)(?: = ([^`]+))?`", cells)
        for name, cells in re.findall(r"^\| `(.+?)` \|(.*)\|$", table, re.MULTILINE)
    }


def as_json(value, shape, known):
    shape = shape.removesuffix("?")
    if value is None:
        return None
    if shape.startswith("["):
        return [as_json(item, shape[1:-1], known) for item in value]
    if shape.startswith("{"):
        inner = shape[1:-1].partition(": ")[2]
        return {str(key): as_json(item, inner, known) for key, item in value.items()}
    if shape not in known:
        return value
    return {
        name: as_json(value[index], inner, known) if index < len(value) else json.loads(default)
        for index, (name, inner, default) in enumerate(known[shape])
    }


def events(data, page):
    kernel, game = layouts(page, "kernel"), {}
    for payload in payloads(data):
        envelope, arrays = msgpack.unpackb(payload, strict_map_key=False)
        for n, (tag, distance, *fields) in enumerate(arrays, envelope[0]):
            event = {"n": n, "type": tag.rpartition(".")[0], "cause": distance and n - distance}
            event |= as_json(fields, tag, kernel if tag in kernel else game)
            if n == 1:
                game = layouts(page, event["rules"])
            yield event


def seeded_faces(seed, rolled):
    key = [seed, *(rolled[k] for k in ("round", "roller", "against", "purpose", "sides", "count"))]
    stream = hashlib.shake_128("\n".join(map(str, key)).encode()).digest(8 * len(rolled["faces"]))
    return [number % rolled["sides"] + 1 for (number,) in struct.iter_unpack(">Q", stream)]
