package background

import "sync"

// InBatches lets all the functions that are waiting share one post, so that they cannot pile up where each post is slow.
func InBatches(post Post) Post {
	var mutex sync.Mutex
	var waiting []func()
	runAll := func() {
		mutex.Lock()
		batch := waiting
		waiting = nil
		mutex.Unlock()
		for _, f := range batch {
			f()
		}
	}
	return func(f func()) {
		mutex.Lock()
		waiting = append(waiting, f)
		isFirst := len(waiting) == 1
		mutex.Unlock()
		if isFirst {
			post(runAll)
		}
	}
}
