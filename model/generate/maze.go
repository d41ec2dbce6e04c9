package generate

// maze is a carver that joins the nodes of a node grid into a tree.
type maze func(*job, *nodeGrid)

func (m maze) carve(j *job, width, height int) *grid {
	n := j.nodeGridFor(width, height)
	m.connectNodes(j, n)
	return n.stretch(j, width, height)
}

// connectNodes gives a node grid its outline, its tree and its loops.
func (m maze) connectNodes(j *job, n *nodeGrid) {
	if j.Irregular {
		n.outline = j.raggedOutline(n.width, n.height)
	}
	if j.ctx.Err() == nil { // after a cancel, the outline may be unfinished
		m(j, n)
		n.openDeadEnds(j)
	}
}
