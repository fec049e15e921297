package preview

import (
	"fmt"
	"net/http"
	"sync"
)

// events tells each open page that something has changed. The page then asks what.
type events struct {
	mu        sync.Mutex
	listeners map[chan struct{}]bool
}

func (e *events) send() {
	e.mu.Lock()
	defer e.mu.Unlock()
	for listener := range e.listeners {
		select {
		case listener <- struct{}{}:
		default: // it has news waiting already
		}
	}
}

func (e *events) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	listener := make(chan struct{}, 1)
	e.mu.Lock()
	e.listeners[listener] = true
	e.mu.Unlock()
	defer func() {
		e.mu.Lock()
		defer e.mu.Unlock()
		delete(e.listeners, listener)
	}()
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		if _, err := fmt.Fprint(w, "retry: 500\ndata: changed\n\n"); err != nil || http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-listener:
		case <-r.Context().Done():
			return
		}
	}
}
