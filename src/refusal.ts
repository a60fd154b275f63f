/**
 * Something the user can put right. The message is one line that names the cause and says what to do;
 * it is shown as it stands, with no stack trace.
 */
export class Refusal extends Error {
  override name = 'Refusal';
}
