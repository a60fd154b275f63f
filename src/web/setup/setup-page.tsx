import { Check, Move, ScanSearch, Target } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { Measurements } from '../../calibration/measurements.ts';
import type { Pixel } from '../../calibration/units.ts';
import { useApi } from '../api.ts';
import { type CameraChoice, rememberChoice, rememberedChoice } from '../capture/choice.ts';
import { useCamera } from '../capture/use-capture.ts';
import { Button } from '../design/button.tsx';
import { Notice } from '../design/notice.tsx';
import { Page, Panel } from '../design/page.tsx';
import { BoardView, usualCorners } from './board-view.tsx';
import { CameraControls } from './camera-controls.tsx';
import { Readings, ThrowResults } from './checks.tsx';
import { FieldStatus } from './field-status.tsx';
import { MeasurementsForm } from './measurements-form.tsx';
import { SaveForm } from './save-form.tsx';
import { newGameOn, SavedTables } from './saved-tables.tsx';
import { useSetup } from './use-setup.ts';
import './setup.css';

const SIZE_UNTIL_KNOWN = { width: 1280, height: 720 };
/** While there is no field in view, as when the camera is still being aimed, the search repeats this often. */
const LOOK_AGAIN_MS = 3000;

export default function SetupPage() {
  const { route, query } = useLocation();
  const serverCamera = useApi('GET /api/about').value?.serverCamera;
  const tables = useApi('GET /api/tables');
  const [choice, setChoice] = useState(() => rememberedChoice(query.table));
  const [measurements, setMeasurements] = useState<Measurements>();
  const [corners, setCorners] = useState<Pixel[]>();
  const [dragged, setDragged] = useState<readonly Pixel[]>();
  const [looks, setLooks] = useState(0);
  const [throwing, setThrowing] = useState(false);
  const capture = useCamera(serverCamera === false ? choice : undefined);
  const setup = useSetup({ measurements, corners, look: looks, previews: !capture.stream, throws: throwing });
  const { search, view, savedAs } = setup;
  const size = view ?? SIZE_UNTIL_KNOWN;
  const found = search.state === 'found' ? search.found : undefined;
  const trouble = capture.trouble ?? setup.trouble;

  const [lastFailure, setLastFailure] = useState<typeof search>();
  useEffect(() => {
    if (search.state !== 'looking') setLastFailure(search.state === 'failed' ? search : undefined);
    if (search.state !== 'failed' || !search.needsCorners || corners || dragged) return;
    const timer = setTimeout(() => setLooks(looks + 1), LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [search, dragged]);

  useEffect(() => {
    if (savedAs === undefined) return;
    rememberChoice(savedAs, { ...choice, deviceId: capture.stream?.getVideoTracks()[0]?.getSettings().deviceId });
    route(newGameOn(savedAs));
  }, [savedAs]);

  function look(from?: readonly Pixel[]): void {
    setCorners(from?.slice());
    setDragged(undefined);
    setLastFailure(undefined);
    setLooks(looks + 1);
  }

  function choose(next: CameraChoice): void {
    setChoice(next);
    // During test throws there are figures on the board, which must not become part of its picture.
    if (next.deviceId !== choice.deviceId || next.isPhone !== choice.isPhone) look();
    else if (!throwing) look(corners);
  }

  return (
    <Page title="Set up the table" wide>
      <SavedTables tables={tables} />
      <div class="setup">
        <div class="stack stage">
          <BoardView
            size={size}
            outlines={found && !dragged ? view?.outlines : []}
            corners={dragged}
            onCorners={setDragged}
          >
            {capture.stream ? <Live stream={capture.stream} /> : setup.preview && <img src={setup.preview} alt="" />}
          </BoardView>
          <div class="columns" style="--column: 10rem">
            {dragged ? (
              <Button tone="primary" icon={Check} onClick={() => look(dragged)}>
                Use corners
              </Button>
            ) : (
              <Button
                icon={Move}
                disabled={!view}
                onClick={() => setDragged(found?.corners ?? corners ?? usualCorners(size))}
              >
                Place corners
              </Button>
            )}
            <Button icon={ScanSearch} onClick={() => look()}>
              Look again
            </Button>
          </div>
          {/* Below the rest, so that a notice coming or going never moves a corner under the pointer. */}
          {trouble && <Notice tone="problem">{trouble}</Notice>}
          <FieldStatus
            search={lastFailure ?? search}
            view={view}
            throwing={throwing}
            dragging={dragged !== undefined}
          />
        </div>
        <div class="stack">
          <Panel title="1 · Camera">
            {serverCamera ? (
              <p class="muted">
                refn is reading the camera named by <code>--camera</code>. Set its frame rate and exposure in its own
                app.
              </p>
            ) : (
              <CameraControls choice={choice} capture={capture} onChoice={choose} />
            )}
          </Panel>
          <Panel title="2 · Measure">
            <MeasurementsForm onChange={setMeasurements} />
          </Panel>
          <Panel title="3 · Check the picture">
            <Readings readings={view?.readings ?? []} />
          </Panel>
          <Panel title="4 · Test throws">
            <p class="muted">
              Once the field is found, stand a few figures on it and throw at them. Each is judged as a defender, the
              hardest call.
            </p>
            <Button
              icon={Target}
              pressed={throwing}
              disabled={!found && !throwing}
              onClick={() => setThrowing(!throwing)}
            >
              {throwing ? 'Watching for throws' : 'Try some throws'}
            </Button>
            {setup.throws.length > 0 && <ThrowResults throws={setup.throws} />}
          </Panel>
          <Panel title="5 · Save">
            <SaveForm
              taken={tables.value?.map(({ name }) => name) ?? []}
              ready={found !== undefined && !view?.lost}
              onSave={setup.save}
            />
          </Panel>
        </div>
      </div>
    </Page>
  );
}

const Live = ({ stream }: { stream: MediaStream }) => <video srcObject={stream} autoPlay muted playsInline />;
