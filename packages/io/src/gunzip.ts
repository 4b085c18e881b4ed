import { piecesOf, streamChunks, type Pieces } from "./bytes.js";

/** Unpacks gzipped bytes as they are needed. Browsers' own streams refuse a file of several members, such as bgzip's. */
export function gunzip(pieces: Pieces): Pieces {
  return piecesOf(globalThis.process?.versions?.node ? byStream(pieces) : byLibrary(pieces));
}

function byStream(pieces: Pieces): Pieces {
  const packed = new ReadableStream({
    async pull(controller) {
      const { done, value } = await pieces.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: async () => void (await pieces.return()),
  });
  return streamChunks(packed.pipeThrough(new DecompressionStream("gzip")));
}

async function* byLibrary(pieces: Pieces): Pieces {
  const { Inflate } = await import("pako");
  const unpacked: Uint8Array[] = [];
  let member: InstanceType<typeof Inflate> | undefined;
  for await (const piece of pieces) {
    // The library goes on to the next member by itself, unless one ends just where a piece does.
    const inflate = (member ??= new Inflate());
    inflate.onData = (chunk) => void unpacked.push(chunk as Uint8Array);
    inflate.onEnd = (status) => {
      if (status !== 0) throw new Error("its compressed data are damaged");
      member = undefined;
    };
    inflate.push(piece);
    yield* unpacked.splice(0);
  }
  if (member) throw new Error("it ends too early");
}
