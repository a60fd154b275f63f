/** For a person whose browser is not paired. It is given none of the app's files, so this stands alone. */
export const UNPAIRED_PAGE = `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Not paired · refn</title>
<body style="max-width: 34rem; margin: 3rem auto; padding: 1rem; color: #f5f7fb; background: #080d18; font: 1.2rem/1.5 system-ui">
<h1>This screen is not paired</h1>
<p>refn is open to the local network, so each screen has to be let in once.</p>
<p>Open the link that refn printed in its terminal, or scan the QR code there or in a game’s menu. Then come back to this address.</p>
`;
