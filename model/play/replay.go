package play

import (
	"math"
	"time"

	"cubber/model"
)

const (
	replayMoveTime = 100 * time.Millisecond
	longestTurnLag = 140 * time.Millisecond // how slowly the view follows a turn, in first person
	replayLead     = 4                      // cells ahead in which doors open, so that they cost no time, and obstacles are shot
	replayAim      = 0.1                    // how near, in radians, the view must be to a target before the weapon fires
)

// Replay is a game that walks a path by itself, and fights its way through where there is a weapon.
type Replay struct {
	game     Game
	ahead    []model.Cell  // from the last cell entered
	moveTime time.Duration // for one cell
	spent    time.Duration // on the move under way
}

// Replay starts to walk a path whose first cell is the player's, at a cell per 100 ms in either view.
// It stops where the rules would stop a player for good, or at a win, but nothing hurts it.
func (g Game) Replay(path []model.Cell) Replay {
	g.detach()
	r := Replay{game: g, ahead: path, moveTime: replayMoveTime}
	if !r.Done() {
		r.game.Pose = model.PoseAt(path[0], r.direction())
	}
	return r
}

// WithPace returns the replay with another time for each cell. Doors, enemies and the weapon keep their own pace.
func (r Replay) WithPace(perCell time.Duration) Replay {
	r.game.detach()
	perCell = max(perCell.Truncate(tick), tick)
	if perCell != r.moveTime {
		r.spent, r.moveTime = time.Duration(r.progress()*float64(perCell)).Truncate(tick), perCell
	}
	return r
}

// Game returns the moment that the replay has come to.
func (r Replay) Game() Game { return r.game }

// Done reports whether the replay has no more moves to make.
func (r Replay) Done() bool {
	return r.game.Won || len(r.ahead) < 2 || r.game.blocks(r.ahead[1]) && !r.game.breaks(r.ahead[1])
}

// Switched returns the replay in the other view, at the same moment.
func (r Replay) Switched() Replay {
	if r.game.View == TopDown {
		r.game.View = FirstPerson
	} else {
		r.game.View = TopDown
		r.game.Pose.Angle = model.PoseAt(r.game.Pose.Cell(), r.game.Pose.Facing()).Angle
	}
	return r.Step(0)
}

// Step returns the replay after some time has passed.
func (r Replay) Step(elapsed time.Duration) Replay {
	r.game.detach()
	for ticks := r.game.ticksIn(elapsed); ticks > 0 && !r.Done(); ticks-- {
		r.tick()
	}
	r.showMovement()
	return r
}

func (r *Replay) tick() {
	g := &r.game
	for _, c := range r.inSight() {
		g.push(c)
	}
	if t, found := r.nextTarget(); found {
		r.attack(t)
	} else if r.spent > 0 || g.weapon.spent == 0 { // A fight is seen to its end.
		r.walk()
	}
	r.showMovement()
	for _, p := range [...]part{&g.doors, &g.enemies, &g.weapon, &g.damage} {
		p.tick(g, Input{})
	}
}

func (r *Replay) inSight() []model.Cell { return r.ahead[:min(len(r.ahead), replayLead)] }

func (r *Replay) progress() float64 { return float64(r.spent) / float64(max(r.moveTime, tick)) }

// showMovement sets the movement, which a replay never ticks. The walk cycle is drawn from it, and enemies keep out of its way.
func (r *Replay) showMovement() {
	g := &r.game
	g.movement = movement{strides: g.Moves}
	if !r.Done() && (r.spent > 0 || g.weapon.spent == 0) {
		g.movement.active, g.movement.spent = true, time.Duration(r.progress()*float64(moveTime))
		g.movement.from, g.movement.to, g.movement.direction = r.ahead[0], r.ahead[0], r.direction()
	}
	if r.spent > 0 {
		g.movement.to = r.ahead[1]
	}
}

func (r *Replay) walk() {
	r.spent += tick
	to := model.PoseAt(r.ahead[0], r.direction())
	dx, dy := r.direction().Delta()
	r.game.Pose.X, r.game.Pose.Y = to.X+float64(dx)*r.progress(), to.Y+float64(dy)*r.progress()
	r.turnTo(to.Angle)
	if r.spent >= r.moveTime {
		r.ahead, r.spent = r.ahead[1:], 0
		r.game.enter(r.ahead[0])
	}
}

// turnTo turns the player at once from above, and by one tick's worth in first person.
func (r *Replay) turnTo(angle float64) {
	pose := &r.game.Pose
	behind := math.Remainder(pose.Angle-angle, 2*math.Pi)
	pose.Angle = angle
	if lag := min(r.moveTime*7/10, longestTurnLag); r.game.View == FirstPerson {
		*pose = pose.Turned(behind * math.Exp(-float64(tick)/float64(lag)))
	}
}

// nextTarget returns what to attack before the next move: what is in the way, an
// enemy beside the player, or what can be shot a little further along the path.
func (r *Replay) nextTarget() (target, bool) {
	g := &r.game
	if r.spent > 0 || !g.weapon.present {
		return target{}, false
	}
	if next := r.ahead[1]; g.blocks(next) || g.enemies.block(g, next) {
		return target{g.enemies.in(next), next}, true
	}
	for e := range g.enemies.alive() {
		if e.reaches(g) {
			return target{e, g.enemies.place(e).Cell()}, true
		}
	}
	straight := r.ahead[0]
	for _, c := range r.inSight()[1:] {
		straight = straight.Step(r.direction())
		if c != straight || !g.weapon.shoots(g) || g.blocks(c) && !g.breaks(c) || g.isShut(c) {
			break
		}
		if e := g.enemies.in(c); g.blocks(c) || g.roleAt(c) == model.Enemy || e != nil && g.enemies.place(e).Cell() == c {
			return target{e, c}, true
		}
	}
	return target{}, false
}

func (r *Replay) attack(t target) {
	g := &r.game
	at := model.PoseAt(t.cell, model.North)
	if t.enemy != nil && g.View == FirstPerson {
		at = g.enemies.place(t.enemy)
	}
	r.turnTo(g.Pose.Turned(bearing(g.Pose, at)).Angle)
	if g.weapon.ready() && math.Abs(bearing(g.Pose, at)) < replayAim {
		g.weapon.fire(g, t)
	}
}

func (r *Replay) direction() model.Direction {
	if d, ok := directionTo(r.ahead[0], r.ahead[1]); ok {
		return d
	}
	return r.game.Pose.Facing()
}
