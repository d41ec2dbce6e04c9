package sound

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"cubber/internal/sound/mix"
	"cubber/internal/soundname"
	"cubber/model"
	"cubber/model/play"
)

// device lets a test read the stream.
type device struct {
	stream io.Reader // It is nil while the device is stopped.
	starts int
	start  func() error
}

func (d *device) Start(stream io.Reader) error {
	d.starts++
	if d.start != nil {
		return d.start()
	}
	d.stream = stream
	return nil
}

func (d *device) Stop() { d.stream = nil }

func (d *device) read(frames int) [][2]float32 {
	samples := make([][2]float32, frames)
	_ = binary.Read(d.stream, binary.LittleEndian, samples)
	return samples
}

// impulses gives each sound one pulse at a frame of its own, so that the mix tells which were played.
func impulses() Bank {
	bank := Bank{}
	for i, name := range soundname.All() {
		bank[name] = &mix.Clip{Rate: mix.Rate, Channels: 1, Samples: append(make([]float32, 10*i), 0.5)}
	}
	return bank
}

// listen returns how loud each sound is that a state of a game makes.
func listen(t *testing.T, volume int, game play.Game) map[soundname.Name]mix.Gain {
	heard := map[soundname.Name]mix.Gain{}
	synctest.Test(t, func(*testing.T) {
		d := new(device)
		p := NewPlayer(d)
		defer p.Close()
		p.Set(State{Bank: impulses(), Volume: volume})
		synctest.Wait()
		d.read(1000)
		p.Hear(game)
		frames := d.read(1000)
		for i, name := range soundname.All() {
			if frame := frames[10*i]; frame != [2]float32{} {
				heard[name] = mix.Gain{Left: frame[0], Right: frame[1]}
			}
		}
	})
	return heard
}

// begin starts a game with a weapon, in a row of cells.
func begin(t *testing.T, row string) play.Game {
	level := model.Build(model.Ber, len(row), 1, func(c model.Cell) model.Tile { return model.Tile(row[c.X]) })
	game, err := play.Start(level.WithRules(model.Rules{Custom: &model.Custom{Weapon: true, Lives: 1, Tiles: []model.CustomTile{
		{Letter: 'D', Role: model.Door}, {Letter: 'U', Role: model.Wall, Hits: 2},
		{Letter: 'G', Role: model.Enemy, Life: 2}, {Letter: 'X', Role: model.Enemy, Movement: model.Chases},
		{Letter: 'K', Role: model.Pickup}, {Letter: 'L', Role: model.Pickup, Gives: model.GivesLife}, {Letter: 'A', Role: model.Pickup, Gives: model.GivesAmmunition},
		{Letter: 'T', Role: model.Trap}}}}))
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func walk(d model.Direction, cells int) play.Input {
	return play.Input{Taps: slices.Repeat([]model.Direction{d}, cells)}
}

func TestEachEventHasItsSound(t *testing.T) {
	east := func(row string) play.Game { return begin(t, row).Step(walk(model.East, 1), time.Second/4) }
	fire := play.Input{Fire: true}
	for want, game := range map[string]play.Game{
		"":                   begin(t, "P0").Step(play.Input{}, time.Second),
		"step":               east("P0E"),
		"step collectible":   east("PCE"),
		"step points":        east("PKE"),
		"step ammunition":    east("PAE"),
		"step win":           east("PE"),
		"step door_open":     east("P0D00").Step(walk(model.East, 1), time.Second),
		"door_close":         begin(t, "PD00").Step(walk(model.East, 3), time.Second).Step(play.Input{}, time.Minute),
		"strike crack break": east("P0UE").Step(fire, time.Second),
		"strike enemy_wind_up enemy_hit enemy_death": east("P0GE").Step(fire, 700*time.Millisecond),
		"shot":                    east("P0001").Switched().Step(fire, time.Millisecond),
		"strike empty_weapon":     east("P0001").Switched().Step(fire, time.Minute),
		"enemy_wind_up hurt loss": begin(t, "P00X").Step(play.Input{}, time.Minute),
	} {
		heard, names := listen(t, MaxVolume, game), strings.Fields(want)
		if len(heard) != len(names) || slices.ContainsFunc(names, func(n string) bool { return heard[soundname.Name(n)] == mix.Gain{} }) {
			t.Errorf("heard %v, want %q", heard, want)
		}
	}
	if got := soundOfTaking('L', begin(t, "P").Level.Legend()); got != soundname.Life {
		t.Errorf("a life sounds like %s", got)
	}
}

func TestADoorIsHeardFromItsSide(t *testing.T) {
	closing := func(game play.Game) mix.Gain {
		return listen(t, MaxVolume, game.Step(play.Input{}, time.Minute))[soundname.DoorClose]
	}
	past := func(row string, d model.Direction) play.Game { return begin(t, row).Step(walk(d, 3), time.Second) }
	if g := closing(past("PD00", model.East)); g.Left < 1.5*g.Right {
		t.Errorf("from above, a door on the left: %v", g)
	}
	if g := closing(past("00DP", model.West)); g.Right < 1.5*g.Left {
		t.Errorf("from above, a door on the right: %v", g)
	}
	// The player has walked east, so the door is behind. After a turn to the right, it is on the right.
	for turn, want := range map[float64]int{0: 0, math.Pi / 2: 1, math.Pi: 0, -math.Pi / 2: -1} {
		g := closing(past("PD00", model.East).Switched().Turned(turn))
		if side := int(math.Round(float64((g.Right - g.Left) / (g.Right + g.Left)))); side != want || g.Left <= 0 || g.Right <= 0 {
			t.Errorf("in first person, after a turn of %.1f: %v", turn, g)
		}
	}
}

func TestASoundFadesWithDistanceAndNotWithItsSide(t *testing.T) {
	power := func(cells int, facing model.Direction) float64 {
		return float64(cue{gain: place(model.Cell{X: cells}, model.PoseAt(model.Cell{}, facing), play.FirstPerson)}.power())
	}
	for cells := 2; cells <= 24; cells++ {
		if power(cells, model.East) >= power(cells-1, model.East) || math.Abs(power(cells, model.East)-power(cells, model.North)) > 1e-6 {
			t.Errorf("at %d cells: %v ahead and %v to the side", cells, power(cells, model.East), power(cells, model.North))
		}
	}
	if power(24, model.East) != 0 || power(900, model.East) != 0 {
		t.Error("a far sound is heard")
	}
}

func TestHalfTheVolumeIsAQuarterOfTheLevel(t *testing.T) {
	game := begin(t, "PE").Step(walk(model.East, 1), time.Second)
	if full, half := listen(t, 100, game)[soundname.Win], listen(t, 50, game)[soundname.Win]; full.Left == 0 || half != full.Times(0.25) {
		t.Errorf("%v and %v", full, half)
	}
}

func TestTheDeviceRunsOnlyWhileThereIsSomethingToHear(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := new(device)
		p := NewPlayer(d)
		defer p.Close()
		for i, step := range []struct {
			state  State
			starts int
			runs   bool
		}{
			{State{Volume: 50}, 0, false}, {State{Bank: impulses()}, 0, false},
			{State{Bank: impulses(), Volume: 50}, 1, true}, {State{Bank: impulses(), Volume: 60}, 1, true},
			{State{}, 1, false}, {State{Bank: impulses(), Volume: 50}, 2, true},
		} {
			p.Set(step.state)
			time.Sleep(time.Second)
			synctest.Wait()
			if d.starts != step.starts || (d.stream != nil) != step.runs {
				t.Errorf("step %d: %d starts, stream %v", i, d.starts, d.stream != nil)
			}
		}
	})
}

func TestADeviceThatHangsAndThenFailsHoldsNothingUp(t *testing.T) {
	game := begin(t, "PE").Step(walk(model.East, 1), time.Second)
	synctest.Test(t, func(t *testing.T) { // It fails if the test is left waiting.
		answer := make(chan struct{})
		p := NewPlayer(&device{start: func() error {
			<-answer
			return errors.New("no device")
		}})
		defer p.Close()
		for volume := range 10 {
			p.Set(State{Bank: impulses(), Volume: volume % 2 * 50})
			synctest.Wait()
			p.Hear(game)
		}
		close(answer)
		synctest.Wait()
		if !p.Failed() {
			t.Error("the failure is not known")
		}
	})
}

func TestAGamesOwnFileReplacesASoundUnlessItIsBad(t *testing.T) {
	root := t.TempDir()
	file, _ := os.ReadFile("wavfile/testdata/16bit-22050-1.wav")
	if err := os.WriteFile(filepath.Join(root, "bang.wav"), file, 0o600); err != nil {
		t.Fatal(err)
	}
	plain, _ := Load(t.Context(), root, nil)
	bank, problems := Load(t.Context(), root, map[string]string{"shot": "bang.wav", "win": "sounds/win.wav"})
	if bank[soundname.Shot].Rate != 22050 || plain[soundname.Shot].Rate == 22050 || bank[soundname.Win] != plain[soundname.Win] {
		t.Error("the wrong sounds were replaced")
	}
	if len(problems) != 1 || problems[0].Error() != "Cubber cannot play sounds/win.wav, because there is no such file" {
		t.Errorf("problems: %v", problems)
	}
}
