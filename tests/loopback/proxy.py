"""A reverse proxy like those in the hosting guide: it takes off a path, and passes on the Host header."""

import asyncio
from contextlib import asynccontextmanager, suppress


@asynccontextmanager
async def proxy(path, port):
    """Gives its own address, and a list of the head of each request."""
    heads = []

    async def pour(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def serve(reader, writer):
        with suppress(asyncio.IncompleteReadError):
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
            heads.append(head)
            answer, onward = await asyncio.open_connection("127.0.0.1", port)
            # One request to a connection, since only the first is rewritten.
            onward.write(head.replace(f" {path}/", " /", 1).replace(": keep-alive", ": close").encode())
            await asyncio.gather(pour(reader, onward), pour(answer, writer))
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}{path}", heads
