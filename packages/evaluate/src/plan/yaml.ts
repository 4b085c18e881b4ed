import { Document, isScalar, visit } from "yaml";

export { parse } from "yaml";

/** YAML with each list of plain values on one line. */
export function stringify(content: object): string {
  // Other languages read YAML 1.1, in which a bare `no` is false.
  const document = new Document(content, { compat: "yaml-1.1" });
  visit(document, { Seq: (_, list) => void (list.flow = list.items.every(isScalar)) });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
