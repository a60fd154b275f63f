import { Check, History, Move, ScanSearch } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { Measurements } from '../../calibration/measurements.ts';
import type { Pixel } from '../../calibration/units.ts';
import { type Tally, verdictOn } from '../../vision/rig/verdict.ts';
import { api, useApi } from '../api.ts';
import { type CameraChoice, rememberChoice, rememberedChoice } from '../capture/choice.ts';
import { useCamera } from '../capture/use-capture.ts';
import { Button } from '../design/button.tsx';
import { Notice } from '../design/notice.tsx';
import { Page, Panel } from '../design/page.tsx';
import { InstantReplay } from '../game/replay/instant-replay.tsx';
import { BoardView, usualCorners } from './board-view.tsx';
import { CameraControls } from './camera-controls.tsx';
import { FieldStatus } from './field-status.tsx';
import { MeasuredBefore, MeasurementsForm } from './measurements-form.tsx';
import { Readings } from './readings.tsx';
import { SaveForm } from './save-form.tsx';
import { newGameOn, SavedTables } from './saved-tables.tsx';
import { Throwing } from './throwing.tsx';
import { useSetup } from './use-setup.ts';
import { RigVerdict } from './verdict.tsx';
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
  const [tally, setTally] = useState<Tally>();
  const [isBare, setBare] = useState(false);
  const capture = useCamera(serverCamera === false ? choice : undefined);
  const setup = useSetup({ measurements, corners, look: looks, previews: !capture.stream, throws: throwing });
  const { search, view, savedAs } = setup;
  const size = view ?? SIZE_UNTIL_KNOWN;
  const found = search.state === 'found' ? search.found : undefined;
  const figures = (!isBare && found?.figures) || [];
  const isReady = found !== undefined && !view?.lost && figures.length === 0;
  const trouble = capture.trouble ?? setup.trouble;

  const [lastFailure, setLastFailure] = useState<typeof search>();
  useEffect(() => {
    if (search.state !== 'looking') setLastFailure(search.state === 'failed' ? search : undefined);
    if (search.state !== 'failed' || !search.needsCorners || corners || dragged) return;
    const timer = setTimeout(() => setLooks(looks + 1), LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [search, dragged]);

  /** Leaves with a saved table, or with none for instant replay alone. */
  async function goOn(table?: string): Promise<void> {
    rememberChoice(table, { ...choice, deviceId: capture.stream?.getVideoTracks()[0]?.getSettings().deviceId });
    if (!query.game) return route(table === undefined ? '/new?replay' : newGameOn(table));
    const params = { id: query.game };
    if (table === undefined) await api('POST /api/games/:id/watch', { params, body: { on: false, isFilmed: true } });
    else await api('PUT /api/games/:id/table', { params, body: { table } });
    route(`/games/${encodeURIComponent(query.game)}`);
  }
  useEffect(() => void (savedAs !== undefined && goOn(savedAs)), [savedAs]);

  function look(from?: readonly Pixel[]): void {
    setCorners(from?.slice());
    setDragged(undefined);
    setLastFailure(undefined);
    setBare(false);
    setLooks(looks + 1);
  }

  function choose(next: CameraChoice): void {
    setChoice(next);
    setTally(undefined);
    if (next.deviceId !== choice.deviceId || next.isPhone !== choice.isPhone) look();
    // Figures put out for test throws must not become part of the board's picture.
    else if (!throwing && !view?.changed) look(corners);
  }

  return (
    <Page title="Set up the table" wide>
      {!query.game && <SavedTables tables={tables} />}
      <div class="setup">
        <div class="stack stage">
          <BoardView
            size={size}
            outlines={found && !dragged ? view?.outlines : []}
            ringed={dragged ? [] : figures}
            corners={dragged}
            onCorners={setDragged}
          >
            {capture.stream ? (
              <CameraPicture stream={capture.stream} />
            ) : (
              setup.preview && <img src={setup.preview} alt="" />
            )}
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
            {view && <InstantReplay />}
          </div>
          {/* Below the rest, so that a notice coming or going never moves a corner under the pointer. */}
          {trouble && <Notice tone="problem">{trouble}</Notice>}
          <FieldStatus
            search={lastFailure ?? search}
            view={view}
            throwing={throwing || tally !== undefined}
            dragging={dragged !== undefined}
            onBare={figures.length > 0 ? () => setBare(true) : undefined}
          />
          {lastFailure && !dragged && (
            <div class="offer">
              <p>Place the corners by hand, or do without a referee: you make the calls, with instant replay.</p>
              <Button icon={History} onClick={() => goOn()}>
                Play with replay only
              </Button>
            </div>
          )}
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
            {query.table === undefined ? (
              <MeasurementsForm onChange={setMeasurements} />
            ) : (
              <MeasuredBefore table={query.table} onChange={setMeasurements} />
            )}
          </Panel>
          <Panel title="3 · Check the picture">
            <Readings readings={view?.readings ?? []} />
          </Panel>
          <Panel title="4 · Test throws">
            <Throwing
              throws={setup.throws}
              isThrowing={throwing}
              canStart={isReady}
              onStart={() => {
                setThrowing(true);
                setTally(undefined);
              }}
              onDone={(done) => {
                setThrowing(false);
                setTally(done);
              }}
            />
          </Panel>
          <Panel title="5 · What to expect">
            {isReady && view ? (
              <RigVerdict
                verdict={verdictOn({ readings: view.readings, areWallsVague: found.areWallsVague, throws: tally })}
              />
            ) : (
              <p class="muted">The referee can call nothing until the empty field has been found.</p>
            )}
            <SaveForm
              taken={tables.value?.map(({ name }) => name) ?? []}
              ready={isReady}
              onSave={(name) => setup.save(name, isBare)}
            />
          </Panel>
        </div>
      </div>
    </Page>
  );
}

const CameraPicture = ({ stream }: { stream: MediaStream }) => <video srcObject={stream} autoPlay muted playsInline />;
