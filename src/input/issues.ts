/**
 * What is wrong with a value that a schema refused. A message that is a whole sentence was written for people, and
 * stands alone. Any other is the validator's own, and needs the name of the field.
 */
export function issueText({ path, message }: { path: readonly PropertyKey[]; message: string }): string {
  return message.endsWith('.') || path.length === 0 ? message : `${path.join('.')}: ${message}`;
}
