/** What a command's help says after its options, by the command's name. It is Markdown, for docs/command-line.md too. */
export const NOTES: Readonly<Record<string, string>> = {
  refn: `- With \`--json\`, standard output holds one JSON value. Later versions may add fields to it.
- A refusal exits 1 with one line on standard error: the cause, and what to do. Warnings and progress go there too.
  Output that cannot be written is a refusal, unless its reader has only stopped reading.
- A place on the field is \`x,y\` in yards. \`x\` runs from the middle of the left goal line (0) to the right one (100),
  and \`y\` from the long centre line toward the bottom of the picture.
- A pixel is \`u,v\` in the picture as displayed, with the centre of the top-left pixel at \`0,0\`.
- A length is in millimetres unless it has a unit: \`27.2in\`, \`69,5 cm\`, \`23⅝"\` or \`2 ft 3 3/16 in\`. One that can be
  read two ways, such as \`1,190\`, is refused.
- Text files may be UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. A situation may be 16 MB, a
  fixture 4 MB and a calibration 160 MB, each of at most 200,000 values.
- A call's time is in real seconds from the first frame, which in slow motion differs from the file's time.
- \`REFN_DATA\` names the data folder where \`--data\` does not. \`REFN_BACKEND=wasm\` passes over tfjs-node even if it
  is installed.`,

  rule: `    refn rule fixtures/ray-traced/classic/pass-02.mp4 --calibration fixtures/ray-traced/classic/calibration.json \\
      --play pass --los 71 --toward left --evidence throw.png

With \`--json\` it gives \`{calls, notes, evidence}\`, with one call for each throw, kick or run. \`notes\` are remarks on
the set-up, such as the count of figures, and never change a call. Each \`--play\` has its own values of \`call\` and \`at\`:

- \`pass\`: \`complete\`, \`interception\`, \`ineligible-receiver\` or \`incomplete\`, at the centre of the base of the
  figure hit.
- \`kickoff\`: \`returnable\`, \`major-touchback\`, \`minor-touchback\` or \`illegal-kickoff\`, at the resting ball.
- \`onside\`: \`recovered\`, \`illegal-onside\` or \`dead\`, at the ball when it is touched or at rest.
- \`punt\`: \`dead\`, \`major-touchback\`, \`returnable\` or \`blocked\`, at the resting ball or the base of the returner hit.
- \`field-goal\`: \`good\`, \`no-good\` or \`blocked\`.
- \`run\`: \`tackled\`, \`out-of-bounds\`, \`touchdown\`, \`safety\` or \`roughing\`, at the point of the carrier's base nearest
  the goal that he attacks.

The other fields of a call:

- \`doubt\`: \`null\`, or a short reason such as \`hidden-at-contact\`. A throw in doubt is \`incomplete\`. For anything
  else \`call\` is then only the likeliest answer.
- \`answers\`: the likely answers to a doubt, likeliest first.
- \`margin\`: the measure that decided it, as \`{of, mm, bandMm}\`.
- \`time\`, \`frame\`: the deciding moment.
- \`straddle\`: the resting ball or the downed base touches a goal-line stripe.
- \`text\`: the call as a person reads it.`,

  game: `    refn game fixtures/ray-traced/classic/drive.mp4 --calibration fixtures/ray-traced/classic/calibration.json \\
      --kicking home --toward left

For a recording that starts later in the game, use \`refn review\`. Each play is printed as the next begins. What the
picture cannot tell becomes a question: the game goes on with its likeliest answer, and the review page takes the real
one later.

With \`--json\` it gives \`{plays, game}\`. \`game\` is the saved game's id, and each play is
\`{calls, questions, notes, after}\`. \`after\` is \`{possession, ballOn, down, toGo, next, quarter, clock, score}\`, with
\`ballOn\` counted from the goal line of the team that has the ball.`,
};
