package pdf

import (
	"bytes"
	"runtime"
	"sync"

	"github.com/klauspost/compress/zlib"

	"github.com/pnp/pnp/internal/paint/pdf/object"
)

// stream is deflated data.
type stream struct{ deflated []byte }

var deflaters = sync.Pool{New: func() any { return zlib.NewWriter(nil) }}

func deflate(data []byte) stream {
	var out bytes.Buffer // writing to it cannot fail
	w := deflaters.Get().(*zlib.Writer)
	defer deflaters.Put(w)
	w.Reset(&out)
	_, _ = w.Write(data)
	_ = w.Close()
	return stream{out.Bytes()}
}

// object is the stream under these entries, to which it adds its filter.
func (s stream) object(entries object.Dict) object.Stream {
	entries["Filter"] = object.Name("FlateDecode")
	return object.Stream{Dict: entries, Data: s.deflated}
}

// backlog deflates on other cores while the next page is written, which must be in order.
type backlog struct {
	jobs    chan func()
	workers sync.WaitGroup
}

func startBacklog() *backlog {
	const waiting = 32
	b := &backlog{jobs: make(chan func(), waiting)}
	for range max(1, runtime.GOMAXPROCS(0)/2) {
		b.workers.Go(func() {
			for job := range b.jobs {
				job()
			}
		})
	}
	return b
}

// deflate returns a stream that is ready after finish.
func (b *backlog) deflate(data []byte) *stream {
	s := &stream{}
	b.jobs <- func() { *s = deflate(data) }
	return s
}

func (b *backlog) finish() {
	close(b.jobs)
	b.workers.Wait()
}
