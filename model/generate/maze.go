package generate

// maze is a carver that joins the nodes of a lattice into a tree.
type maze func(*job, *lattice)

func (m maze) carve(j *job, width, height int) *grid {
	l := j.latticeFor(width, height)
	m.weave(j, l)
	return l.stretch(j, width, height)
}

// weave gives a lattice its outline, its tree and its loops.
func (m maze) weave(j *job, l *lattice) {
	if j.Irregular {
		l.outline = j.raggedOutline(l.width, l.height)
	}
	if j.ctx.Err() == nil { // or the outline may be unfinished
		m(j, l)
		l.openDeadEnds(j)
	}
}
