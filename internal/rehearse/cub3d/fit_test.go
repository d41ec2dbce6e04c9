package cub3d

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"cubber/assets"
	"cubber/export"
	"cubber/internal/rehearse/check"
	"cubber/model"
	"cubber/preview"
)

// drawn gives a picture of the preview's raycaster, which shares no geometry with this package.
func drawn(size image.Point, eye model.Pose, fieldOfView float64) frame {
	return frameOf(greyScene(image.Pt(64, 64)).draw(size, eye, fieldOfView), size.X)
}

func TestACameraAnywhereInItsCellIsFoundOrGivenUp(t *testing.T) {
	const pictures = 16
	random, found := rand.New(rand.NewPCG(13, 1)), 0
	for i := range pictures {
		eye, fieldOfView := model.PoseAt(room.spawn, model.Direction(i%4)), (50+50*random.Float64())*degree
		eye.X, eye.Y = eye.X+random.Float64()-0.5, eye.Y+random.Float64()-0.5
		v := view{frame: drawn(image.Pt(500+random.IntN(1400), 720), eye, fieldOfView)}
		var ok bool
		v.camera, ok = fitSpawn(v.outline, nil)
		if !ok {
			continue
		}
		found++
		c := v.camera
		if c.Facing() != eye.Facing() || c.mirrored || math.Abs(c.bulge) > 0.3 || v.wholeness() != whole {
			t.Errorf("%+v at %.1f degrees is taken for %+v, with wholeness %d", eye, fieldOfView/degree, c, v.wholeness())
		}
	}
	if found < pictures*9/10 {
		t.Errorf("only %d of %d cameras were found", found, pictures)
	}
}

func TestFourViewsGiveTheFieldOfView(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 3))
	for i := range 10 {
		dx, dy, fieldOfView := random.Float64()-0.5, random.Float64()-0.5, (50+50*random.Float64())*degree
		if i%2 == 0 {
			dx, dy = 0, 0
		}
		var views []view
		for _, facing := range model.Directions() {
			middle := model.PoseAt(room.spawn, facing)
			eye := model.Pose{X: middle.X + dx, Y: middle.Y + dy, Angle: middle.Angle}
			views = append(views, view{frame: drawn(image.Pt(800, 600), eye, fieldOfView), camera: camera{Pose: middle}})
		}
		if m := fitTogether(views); !m.isGood() || math.Abs(m.fieldOfView-fieldOfView) > degree/2 {
			t.Errorf("%.1f degrees is taken for %.1f", fieldOfView/degree, m.fieldOfView/degree)
		}
	}
}

func TestAPictureThatFacesNoCompassPointIsNotJudged(t *testing.T) {
	for degrees := 15.0; degrees < 360; degrees += 60 {
		eye := model.PoseAt(room.spawn, model.North).Turned(degrees * degree)
		if c, ok := fitSpawn(drawn(image.Pt(640, 480), eye, 66*degree).outline, nil); ok {
			t.Errorf("%v degrees is taken for %+v", degrees, c)
		}
	}
}

func TestAnotherLevelIsNotTakenForTheRoom(t *testing.T) {
	level, err := export.Decode(assets.SampleCub(), model.Cub)
	if err != nil {
		t.Fatal(err)
	}
	look := model.Look{Floor: model.Colour{R: 9, G: 9, B: 9}}
	for _, side := range model.Directions() {
		look.Walls[side] = testWall(side, image.Pt(64, 64))
	}
	floor, art, random := slices.Collect(level.Find(model.Floor)), preview.NewArt(look), rand.New(rand.NewPCG(13, 4))
	for i := range 24 {
		eye, picture := model.PoseAt(floor[random.IntN(len(floor))], model.Direction(i%4)), image.NewRGBA(image.Rect(0, 0, 640, 480))
		new(preview.Raycaster).Draw(picture, preview.View{Level: level, Art: art, Eye: eye})
		if c, ok := fitSpawn(frameOf(picture, 640).outline, nil); ok {
			t.Errorf("%+v is taken for %+v", eye, c)
		}
	}
}

func TestMotionsAreNamedRightly(t *testing.T) {
	random, size := rand.New(rand.NewPCG(13, 2)), image.Pt(800, 600)
	for i := range 8 {
		eye, fieldOfView := model.PoseAt(room.spawn, model.Direction(i%2)), (55+40*random.Float64())*degree
		from, _ := fitSpawn(drawn(size, eye, fieldOfView).outline, nil)
		step, turn := 0.35+random.Float64(), (7+50*random.Float64())*degree
		x, y := eye.Forward()
		moved := func(dx, dy float64) model.Pose {
			return model.Pose{X: eye.X + step*dx, Y: eye.Y + step*dy, Angle: eye.Angle}
		}
		for want, pose := range map[motion]model.Pose{stays: eye, turnsLeft: eye.Turned(-turn), turnsRight: eye.Turned(turn),
			goesForward: moved(x, y), goesBack: moved(-x, -y), goesRight: moved(-y, x), goesLeft: moved(y, -x)} {
			to, ok := fitMoved(drawn(size, pose, fieldOfView).outline, from)
			if got := motionBetween(from, to); !ok || got != want {
				t.Errorf("from %+v to %+v the player %s, but the answer is %q (found: %v)", eye, pose, want, got, ok)
			}
		}
	}
}

func TestOnlyARepeatedFailureCounts(t *testing.T) {
	fail, other := check.Case{Status: check.Fail, Cause: "One."}, check.Case{Status: check.Fail, Cause: "Another."}
	skip, pass := check.Case{Status: check.Skipped, Cause: "Unclear."}, check.Case{Status: check.Pass}
	for _, test := range []struct {
		runs []check.Case
		want check.Status
	}{
		{[]check.Case{pass}, check.Pass},
		{[]check.Case{fail, pass}, check.Pass},
		{[]check.Case{fail, fail}, check.Fail},
		{[]check.Case{skip, fail, fail}, check.Fail},
		{[]check.Case{skip, fail, other}, check.Skipped},
	} {
		if got := confirmed(func(attempt int) check.Case { return test.runs[attempt] }); got.Status != test.want {
			t.Errorf("%v gives %s", test.runs, got.Status)
		}
	}
}
