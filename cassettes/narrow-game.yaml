interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://localhost:9/v1/models
  response:
    body:
      string: '{"models":[{"name":"SmolLM2-360M-Instruct","model":"SmolLM2-360M-Instruct","modified_at":"","size":"","digest":"","type":"model","description":"","tags":[""],"capabilities":["completion"],"parameters":"","details":{"parent_model":"","format":"gguf","family":"","families":[""],"parameter_size":"","quantization_level":""}}],"object":"list","data":[{"id":"SmolLM2-360M-Instruct","aliases":["SmolLM2-360M-Instruct"],"tags":[],"object":"model","architecture":{"input_modalities":["text"],"output_modalities":["text"]},"created":1798193741,"owned_by":"llamacpp","meta":{"vocab_type":2,"n_vocab":49152,"n_ctx":4096,"n_ctx_train":8192,"n_embd":960,"n_params":361821120,"size":384618240,"ftype":"Q8_0"}}]}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Why
      did we find a half-eaten lettuce stuffed inside your trombone?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Why did we find a half-eaten
      lettuce hidden under your pillow?"},{"role":"user","content":"I ate a whole
      lasagne in the dark."},{"role":"assistant","content":"Why did we find a half-eaten
      lettuce in your bathtub this morning?"},{"role":"user","content":"I went to
      the bar and then to bed."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Why did we find a half-eaten lettuce \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+
      \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" half"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"aten"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lettuce"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" pillow"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bar"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193742,"id":"chatcmpl-ITFy0vB9CN7zI1GNF5qcGeyrbIUMz0Gz","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":162,"total_tokens":183,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":162,"prompt_ms":660.073,"prompt_per_token_ms":4.074524691358024,"prompt_per_second":245.42739969670023,"predicted_n":21,"predicted_ms":320.118,"predicted_per_token_ms":16.0059,"predicted_per_second":62.47696162040248}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Isn''t
      it true that you stole that trombone from a dentist?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Isn''t it true that
      you owed that goose money?"},{"role":"user","content":"I ate a whole lasagne
      in the dark."},{"role":"assistant","content":"Isn''t it true that you ate the
      lasagne to destroy the evidence?"},{"role":"user","content":"I hid a lobster
      in the piano."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Isn''t it true that you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''t"}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" true"}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hid"}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lobster"}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" piano"}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" destroy"}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" evidence"}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193743,"id":"chatcmpl-YT8HfQHxBEo7IRuPFQw76YOzcF4lTzrQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":156,"total_tokens":175,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":102,"prompt_ms":450.782,"prompt_per_token_ms":4.4194313725490195,"prompt_per_second":226.2734536871481,"predicted_n":19,"predicted_ms":270.316,"predicted_per_token_ms":15.017555555555553,"predicted_per_second":66.58873318634487}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Isn''t
      it true that you stole that trombone from a dentist?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Isn''t it true that
      you owed that goose money?"},{"role":"user","content":"I ate a whole lasagne
      in the dark."},{"role":"assistant","content":"Isn''t it true that you ate the
      lasagne to destroy the evidence?"},{"role":"user","content":"I sold my shoes
      to a magician."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Isn''t it true that you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''t"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" true"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sold"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mag"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ician"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mag"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ician"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" took"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sell"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" next"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mag"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ician"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193744,"id":"chatcmpl-VfAvEOpNle6k4cWpqtPGCPuSKwah18vN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":31,"prompt_tokens":157,"total_tokens":188,"prompt_tokens_details":{"cached_tokens":143}},"timings":{"cache_n":143,"prompt_n":14,"prompt_ms":116.309,"prompt_per_token_ms":8.307785714285714,"prompt_per_second":120.36901701502033,"predicted_n":31,"predicted_ms":472.694,"predicted_per_token_ms":15.756466666666666,"predicted_per_second":63.46600549192501}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Was
      that before or after you sold the trombone to a priest?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Was that before or after
      you insulted the goose''s mother?"},{"role":"user","content":"I ate a whole
      lasagne in the dark."},{"role":"assistant","content":"Was that before or after
      you threw the lasagne at a waiter?"},{"role":"user","content":"I sold my shoes
      to a magician."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Was that before or after you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193745,"id":"chatcmpl-7NizM3GJcobVh2O8Ii62AbJZQHGPGi6T","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Was"}}],"created":1798193745,"id":"chatcmpl-7NizM3GJcobVh2O8Ii62AbJZQHGPGi6T","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798193745,"id":"chatcmpl-7NizM3GJcobVh2O8Ii62AbJZQHGPGi6T","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" before"}}],"created":1798193745,"id":"chatcmpl-7NizM3GJcobVh2O8Ii62AbJZQHGPGi6T","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798193745,"id":"chatcmpl-7NizM3GJcobVh2O8Ii62AbJZQHGPGi6T","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798193745,"id":"chatcmpl-7NizM3GJcobVh2O8Ii62AbJZQHGPGi6T","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798193745,"id":"chatcmpl-7NizM3GJcobVh2O8Ii62AbJZQHGPGi6T","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" che"}}],"created":1798193745,"id":"chatcmpl-7NizM3GJcobVh2O8Ii62AbJZQHGPGi6T","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ated"}}],"created":1798193745,"id":"chatcmpl-7NizM3GJcobVh2O8Ii62AbJZQHGPGi6T","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" him"}}],"created":1798193745,"id":"chatcmpl-7NizM3GJcobVh2O8Ii62AbJZQHGPGi6T","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193745,"id":"chatcmpl-7NizM3GJcobVh2O8Ii62AbJZQHGPGi6T","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193745,"id":"chatcmpl-7NizM3GJcobVh2O8Ii62AbJZQHGPGi6T","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193745,"id":"chatcmpl-7NizM3GJcobVh2O8Ii62AbJZQHGPGi6T","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":156,"total_tokens":167,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":102,"prompt_ms":551.162,"prompt_per_token_ms":5.403549019607843,"prompt_per_second":185.06355663126266,"predicted_n":11,"predicted_ms":148.338,"predicted_per_token_ms":14.8338,"predicted_per_second":67.41360945947768}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"What
      were you hiding inside that trombone?"},{"role":"user","content":"I was chased
      by a goose."},{"role":"assistant","content":"What were you hiding from that
      goose?"},{"role":"user","content":"I ate a whole lasagne in the dark."},{"role":"assistant","content":"What
      were you hiding under all that lasagne?"},{"role":"user","content":"I sold my
      shoes to a magician."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"What were you hiding \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193745,"id":"chatcmpl-zYLnMg2jNLA6oaxAHnhCYAYMy5PTw1qY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"What"}}],"created":1798193745,"id":"chatcmpl-zYLnMg2jNLA6oaxAHnhCYAYMy5PTw1qY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"}}],"created":1798193745,"id":"chatcmpl-zYLnMg2jNLA6oaxAHnhCYAYMy5PTw1qY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798193745,"id":"chatcmpl-zYLnMg2jNLA6oaxAHnhCYAYMy5PTw1qY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hiding"}}],"created":1798193745,"id":"chatcmpl-zYLnMg2jNLA6oaxAHnhCYAYMy5PTw1qY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" from"}}],"created":1798193745,"id":"chatcmpl-zYLnMg2jNLA6oaxAHnhCYAYMy5PTw1qY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798193745,"id":"chatcmpl-zYLnMg2jNLA6oaxAHnhCYAYMy5PTw1qY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mag"}}],"created":1798193745,"id":"chatcmpl-zYLnMg2jNLA6oaxAHnhCYAYMy5PTw1qY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ician"}}],"created":1798193745,"id":"chatcmpl-zYLnMg2jNLA6oaxAHnhCYAYMy5PTw1qY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193745,"id":"chatcmpl-zYLnMg2jNLA6oaxAHnhCYAYMy5PTw1qY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193745,"id":"chatcmpl-zYLnMg2jNLA6oaxAHnhCYAYMy5PTw1qY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193745,"id":"chatcmpl-zYLnMg2jNLA6oaxAHnhCYAYMy5PTw1qY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":141,"total_tokens":151,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":87,"prompt_ms":440.737,"prompt_per_token_ms":5.065942528735633,"prompt_per_second":197.396633366384,"predicted_n":10,"predicted_ms":159.991,"predicted_per_token_ms":17.77677777777778,"predicted_per_second":56.25316424048852}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Is that
      why you tried to flush a trombone down the toilet?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Is that why you picked
      a fight with a goose?"},{"role":"user","content":"I ate a whole lasagne in the
      dark."},{"role":"assistant","content":"Is that why you wrote a love letter to
      a lasagne?"},{"role":"user","content":"I woke up in a wedding dress."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Is that why you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193747,"id":"chatcmpl-lFc9pb30QUQ36g3usnliz4sNniYudRJ4","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798193747,"id":"chatcmpl-lFc9pb30QUQ36g3usnliz4sNniYudRJ4","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798193747,"id":"chatcmpl-lFc9pb30QUQ36g3usnliz4sNniYudRJ4","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798193747,"id":"chatcmpl-lFc9pb30QUQ36g3usnliz4sNniYudRJ4","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798193747,"id":"chatcmpl-lFc9pb30QUQ36g3usnliz4sNniYudRJ4","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" put"}}],"created":1798193747,"id":"chatcmpl-lFc9pb30QUQ36g3usnliz4sNniYudRJ4","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798193747,"id":"chatcmpl-lFc9pb30QUQ36g3usnliz4sNniYudRJ4","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798193747,"id":"chatcmpl-lFc9pb30QUQ36g3usnliz4sNniYudRJ4","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"}}],"created":1798193747,"id":"chatcmpl-lFc9pb30QUQ36g3usnliz4sNniYudRJ4","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"}}],"created":1798193747,"id":"chatcmpl-lFc9pb30QUQ36g3usnliz4sNniYudRJ4","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193747,"id":"chatcmpl-lFc9pb30QUQ36g3usnliz4sNniYudRJ4","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193747,"id":"chatcmpl-lFc9pb30QUQ36g3usnliz4sNniYudRJ4","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193747,"id":"chatcmpl-lFc9pb30QUQ36g3usnliz4sNniYudRJ4","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":151,"total_tokens":162,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":97,"prompt_ms":546.699,"prompt_per_token_ms":5.6360721649484535,"prompt_per_second":177.4285301418148,"predicted_n":11,"predicted_ms":184.353,"predicted_per_token_ms":18.4353,"predicted_per_second":54.24376061143566}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Why
      would an innocent person wipe every fingerprint off a trombone?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Why would an innocent
      person run from a goose?"},{"role":"user","content":"I ate a whole lasagne in
      the dark."},{"role":"assistant","content":"Why would an innocent person eat
      lasagne with the lights off?"},{"role":"user","content":"I sold my shoes to
      a magician."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Why would an innocent person \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193748,"id":"chatcmpl-mn9WEpVmwy94dj3lXpATvyFyI09nKpcc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798193748,"id":"chatcmpl-mn9WEpVmwy94dj3lXpATvyFyI09nKpcc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" would"}}],"created":1798193748,"id":"chatcmpl-mn9WEpVmwy94dj3lXpATvyFyI09nKpcc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" an"}}],"created":1798193748,"id":"chatcmpl-mn9WEpVmwy94dj3lXpATvyFyI09nKpcc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" innocent"}}],"created":1798193748,"id":"chatcmpl-mn9WEpVmwy94dj3lXpATvyFyI09nKpcc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" person"}}],"created":1798193748,"id":"chatcmpl-mn9WEpVmwy94dj3lXpATvyFyI09nKpcc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sell"}}],"created":1798193748,"id":"chatcmpl-mn9WEpVmwy94dj3lXpATvyFyI09nKpcc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798193748,"id":"chatcmpl-mn9WEpVmwy94dj3lXpATvyFyI09nKpcc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"}}],"created":1798193748,"id":"chatcmpl-mn9WEpVmwy94dj3lXpATvyFyI09nKpcc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798193749,"id":"chatcmpl-mn9WEpVmwy94dj3lXpATvyFyI09nKpcc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798193749,"id":"chatcmpl-mn9WEpVmwy94dj3lXpATvyFyI09nKpcc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mag"}}],"created":1798193749,"id":"chatcmpl-mn9WEpVmwy94dj3lXpATvyFyI09nKpcc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ician"}}],"created":1798193749,"id":"chatcmpl-mn9WEpVmwy94dj3lXpATvyFyI09nKpcc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193749,"id":"chatcmpl-mn9WEpVmwy94dj3lXpATvyFyI09nKpcc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193749,"id":"chatcmpl-mn9WEpVmwy94dj3lXpATvyFyI09nKpcc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193749,"id":"chatcmpl-mn9WEpVmwy94dj3lXpATvyFyI09nKpcc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":150,"total_tokens":164,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":96,"prompt_ms":512.698,"prompt_per_token_ms":5.340604166666666,"prompt_per_second":187.24473276665796,"predicted_n":14,"predicted_ms":246.47,"predicted_per_token_ms":18.959230769230768,"predicted_per_second":52.74475595407149}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"How
      long have you been using that trombone to smuggle diamonds?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"How long have you been
      blackmailing that goose?"},{"role":"user","content":"I ate a whole lasagne in
      the dark."},{"role":"assistant","content":"How long have you been lying to your
      family about lasagne?"},{"role":"user","content":"I sold my shoes to a magician."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"How long have you been \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" long"}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hiding"}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fact"}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sold"}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mag"}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ician"}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193749,"id":"chatcmpl-JQVVLPr4XhQwlst6AKa3rvYbqDx2gEfF","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":152,"total_tokens":171,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":98,"prompt_ms":494.835,"prompt_per_token_ms":5.049336734693878,"prompt_per_second":198.04581325088162,"predicted_n":19,"predicted_ms":313.039,"predicted_per_token_ms":17.391055555555553,"predicted_per_second":57.50082258121193}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Why
      would an innocent person wipe every fingerprint off a trombone?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Why would an innocent
      person run from a goose?"},{"role":"user","content":"I ate a whole lasagne in
      the dark."},{"role":"assistant","content":"Why would an innocent person eat
      lasagne with the lights off?"},{"role":"user","content":"I had a harpoon in
      a golf bag."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Why would an innocent person \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193750,"id":"chatcmpl-8crwtw3yrWN01bQK1CobYRXPk24IuGwS","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798193750,"id":"chatcmpl-8crwtw3yrWN01bQK1CobYRXPk24IuGwS","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" would"}}],"created":1798193750,"id":"chatcmpl-8crwtw3yrWN01bQK1CobYRXPk24IuGwS","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" an"}}],"created":1798193750,"id":"chatcmpl-8crwtw3yrWN01bQK1CobYRXPk24IuGwS","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" innocent"}}],"created":1798193750,"id":"chatcmpl-8crwtw3yrWN01bQK1CobYRXPk24IuGwS","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" person"}}],"created":1798193750,"id":"chatcmpl-8crwtw3yrWN01bQK1CobYRXPk24IuGwS","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" carry"}}],"created":1798193750,"id":"chatcmpl-8crwtw3yrWN01bQK1CobYRXPk24IuGwS","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798193750,"id":"chatcmpl-8crwtw3yrWN01bQK1CobYRXPk24IuGwS","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" harp"}}],"created":1798193750,"id":"chatcmpl-8crwtw3yrWN01bQK1CobYRXPk24IuGwS","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"oon"}}],"created":1798193750,"id":"chatcmpl-8crwtw3yrWN01bQK1CobYRXPk24IuGwS","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798193750,"id":"chatcmpl-8crwtw3yrWN01bQK1CobYRXPk24IuGwS","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798193750,"id":"chatcmpl-8crwtw3yrWN01bQK1CobYRXPk24IuGwS","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" golf"}}],"created":1798193750,"id":"chatcmpl-8crwtw3yrWN01bQK1CobYRXPk24IuGwS","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bag"}}],"created":1798193750,"id":"chatcmpl-8crwtw3yrWN01bQK1CobYRXPk24IuGwS","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193750,"id":"chatcmpl-8crwtw3yrWN01bQK1CobYRXPk24IuGwS","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193750,"id":"chatcmpl-8crwtw3yrWN01bQK1CobYRXPk24IuGwS","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193750,"id":"chatcmpl-8crwtw3yrWN01bQK1CobYRXPk24IuGwS","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":151,"total_tokens":166,"prompt_tokens_details":{"cached_tokens":136}},"timings":{"cache_n":136,"prompt_n":15,"prompt_ms":101.891,"prompt_per_token_ms":6.7927333333333335,"prompt_per_second":147.216142740772,"predicted_n":15,"predicted_ms":220.114,"predicted_per_token_ms":15.722428571428571,"predicted_per_second":63.60340550805491}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"How
      long have you and Tony been using that trombone to smuggle diamonds?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"How long have you and
      Tony been blackmailing that goose?"},{"role":"user","content":"I ate a whole
      lasagne in the dark."},{"role":"assistant","content":"How long have you and
      Tony been lying to everyone about lasagne?"},{"role":"user","content":"I was
      teaching the parrot to swear."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"How long have you and Tony been \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" long"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Tony"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" using"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" parrot"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" as"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" scape"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"go"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" away"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sw"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"earing"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193751,"id":"chatcmpl-SUvHuR1uycWW9McPPayP5zh9uVH1sWrK","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":156,"total_tokens":179,"prompt_tokens_details":{"cached_tokens":58}},"timings":{"cache_n":58,"prompt_n":98,"prompt_ms":465.979,"prompt_per_token_ms":4.7548877551020405,"prompt_per_second":210.30990666961387,"predicted_n":23,"predicted_ms":352.686,"predicted_per_token_ms":16.031181818181818,"predicted_per_second":62.37843294034921}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"How
      long have you and Priya been using that trombone to smuggle diamonds?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"How long have you and
      Priya been blackmailing that goose?"},{"role":"user","content":"I ate a whole
      lasagne in the dark."},{"role":"assistant","content":"How long have you and
      Priya been lying to everyone about lasagne?"},{"role":"user","content":"Priya
      owed the captain forty grand."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"How long have you and Priya been \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+
      \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193752,"id":"chatcmpl-WTAvJ60DZ5t4SEJkfbVqb6FHpbyti6ay","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798193752,"id":"chatcmpl-WTAvJ60DZ5t4SEJkfbVqb6FHpbyti6ay","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" long"}}],"created":1798193752,"id":"chatcmpl-WTAvJ60DZ5t4SEJkfbVqb6FHpbyti6ay","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798193752,"id":"chatcmpl-WTAvJ60DZ5t4SEJkfbVqb6FHpbyti6ay","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798193752,"id":"chatcmpl-WTAvJ60DZ5t4SEJkfbVqb6FHpbyti6ay","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798193752,"id":"chatcmpl-WTAvJ60DZ5t4SEJkfbVqb6FHpbyti6ay","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Pri"}}],"created":1798193752,"id":"chatcmpl-WTAvJ60DZ5t4SEJkfbVqb6FHpbyti6ay","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ya"}}],"created":1798193752,"id":"chatcmpl-WTAvJ60DZ5t4SEJkfbVqb6FHpbyti6ay","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798193752,"id":"chatcmpl-WTAvJ60DZ5t4SEJkfbVqb6FHpbyti6ay","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hiding"}}],"created":1798193752,"id":"chatcmpl-WTAvJ60DZ5t4SEJkfbVqb6FHpbyti6ay","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"}}],"created":1798193752,"id":"chatcmpl-WTAvJ60DZ5t4SEJkfbVqb6FHpbyti6ay","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" debt"}}],"created":1798193752,"id":"chatcmpl-WTAvJ60DZ5t4SEJkfbVqb6FHpbyti6ay","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" from"}}],"created":1798193752,"id":"chatcmpl-WTAvJ60DZ5t4SEJkfbVqb6FHpbyti6ay","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193752,"id":"chatcmpl-WTAvJ60DZ5t4SEJkfbVqb6FHpbyti6ay","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" captain"}}],"created":1798193752,"id":"chatcmpl-WTAvJ60DZ5t4SEJkfbVqb6FHpbyti6ay","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193752,"id":"chatcmpl-WTAvJ60DZ5t4SEJkfbVqb6FHpbyti6ay","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193752,"id":"chatcmpl-WTAvJ60DZ5t4SEJkfbVqb6FHpbyti6ay","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193752,"id":"chatcmpl-WTAvJ60DZ5t4SEJkfbVqb6FHpbyti6ay","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":160,"total_tokens":176,"prompt_tokens_details":{"cached_tokens":59}},"timings":{"cache_n":59,"prompt_n":101,"prompt_ms":555.584,"prompt_per_token_ms":5.500831683168316,"prompt_per_second":181.7906923165534,"predicted_n":16,"predicted_ms":266.583,"predicted_per_token_ms":17.7722,"predicted_per_second":56.267653976435106}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Then
      why did we find a glitter-covered shell stuffed inside your trombone?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Then why did we find
      a glitter-covered shell strapped to the goose?"},{"role":"user","content":"I
      ate a whole lasagne in the dark."},{"role":"assistant","content":"Then why did
      we find a glitter-covered shell at the bottom of the lasagne?"},{"role":"user","content":"We
      blamed the dog."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Then why did we find a glitter-covered shell \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+
      \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193754,"id":"chatcmpl-gLhJ29VXKC0l3Y8bt3Bjztkg6GP4DMhx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Then"}}],"created":1798193754,"id":"chatcmpl-gLhJ29VXKC0l3Y8bt3Bjztkg6GP4DMhx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798193754,"id":"chatcmpl-gLhJ29VXKC0l3Y8bt3Bjztkg6GP4DMhx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798193754,"id":"chatcmpl-gLhJ29VXKC0l3Y8bt3Bjztkg6GP4DMhx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798193754,"id":"chatcmpl-gLhJ29VXKC0l3Y8bt3Bjztkg6GP4DMhx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798193754,"id":"chatcmpl-gLhJ29VXKC0l3Y8bt3Bjztkg6GP4DMhx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798193754,"id":"chatcmpl-gLhJ29VXKC0l3Y8bt3Bjztkg6GP4DMhx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" glitter"}}],"created":1798193755,"id":"chatcmpl-gLhJ29VXKC0l3Y8bt3Bjztkg6GP4DMhx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798193755,"id":"chatcmpl-gLhJ29VXKC0l3Y8bt3Bjztkg6GP4DMhx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"covered"}}],"created":1798193755,"id":"chatcmpl-gLhJ29VXKC0l3Y8bt3Bjztkg6GP4DMhx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shell"}}],"created":1798193755,"id":"chatcmpl-gLhJ29VXKC0l3Y8bt3Bjztkg6GP4DMhx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798193755,"id":"chatcmpl-gLhJ29VXKC0l3Y8bt3Bjztkg6GP4DMhx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193755,"id":"chatcmpl-gLhJ29VXKC0l3Y8bt3Bjztkg6GP4DMhx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798193755,"id":"chatcmpl-gLhJ29VXKC0l3Y8bt3Bjztkg6GP4DMhx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798193755,"id":"chatcmpl-gLhJ29VXKC0l3Y8bt3Bjztkg6GP4DMhx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" food"}}],"created":1798193755,"id":"chatcmpl-gLhJ29VXKC0l3Y8bt3Bjztkg6GP4DMhx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193755,"id":"chatcmpl-gLhJ29VXKC0l3Y8bt3Bjztkg6GP4DMhx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193755,"id":"chatcmpl-gLhJ29VXKC0l3Y8bt3Bjztkg6GP4DMhx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193755,"id":"chatcmpl-gLhJ29VXKC0l3Y8bt3Bjztkg6GP4DMhx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":160,"total_tokens":177,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":106,"prompt_ms":566.301,"prompt_per_token_ms":5.342462264150944,"prompt_per_second":187.1796094303206,"predicted_n":17,"predicted_ms":315.206,"predicted_per_token_ms":19.700375,"predicted_per_second":50.760455067479676}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Then
      why did we find a glitter-covered shell stuffed inside your trombone?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Then why did we find
      a glitter-covered shell strapped to the goose?"},{"role":"user","content":"I
      ate a whole lasagne in the dark."},{"role":"assistant","content":"Then why did
      we find a glitter-covered shell at the bottom of the lasagne?"},{"role":"user","content":"Tony
      was alone in the engine room."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Then why did we find a glitter-covered shell \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+
      \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193755,"id":"chatcmpl-Fjt3ZeKA5qaEsZtzKfsrU71qgISl7MDH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Then"}}],"created":1798193755,"id":"chatcmpl-Fjt3ZeKA5qaEsZtzKfsrU71qgISl7MDH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798193755,"id":"chatcmpl-Fjt3ZeKA5qaEsZtzKfsrU71qgISl7MDH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798193755,"id":"chatcmpl-Fjt3ZeKA5qaEsZtzKfsrU71qgISl7MDH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798193755,"id":"chatcmpl-Fjt3ZeKA5qaEsZtzKfsrU71qgISl7MDH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798193755,"id":"chatcmpl-Fjt3ZeKA5qaEsZtzKfsrU71qgISl7MDH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798193755,"id":"chatcmpl-Fjt3ZeKA5qaEsZtzKfsrU71qgISl7MDH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" glitter"}}],"created":1798193755,"id":"chatcmpl-Fjt3ZeKA5qaEsZtzKfsrU71qgISl7MDH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798193755,"id":"chatcmpl-Fjt3ZeKA5qaEsZtzKfsrU71qgISl7MDH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"covered"}}],"created":1798193755,"id":"chatcmpl-Fjt3ZeKA5qaEsZtzKfsrU71qgISl7MDH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shell"}}],"created":1798193755,"id":"chatcmpl-Fjt3ZeKA5qaEsZtzKfsrU71qgISl7MDH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798193755,"id":"chatcmpl-Fjt3ZeKA5qaEsZtzKfsrU71qgISl7MDH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Tony"}}],"created":1798193755,"id":"chatcmpl-Fjt3ZeKA5qaEsZtzKfsrU71qgISl7MDH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798193755,"id":"chatcmpl-Fjt3ZeKA5qaEsZtzKfsrU71qgISl7MDH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" engine"}}],"created":1798193756,"id":"chatcmpl-Fjt3ZeKA5qaEsZtzKfsrU71qgISl7MDH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798193756,"id":"chatcmpl-Fjt3ZeKA5qaEsZtzKfsrU71qgISl7MDH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193756,"id":"chatcmpl-Fjt3ZeKA5qaEsZtzKfsrU71qgISl7MDH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193756,"id":"chatcmpl-Fjt3ZeKA5qaEsZtzKfsrU71qgISl7MDH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193756,"id":"chatcmpl-Fjt3ZeKA5qaEsZtzKfsrU71qgISl7MDH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":164,"total_tokens":181,"prompt_tokens_details":{"cached_tokens":149}},"timings":{"cache_n":149,"prompt_n":15,"prompt_ms":152.78,"prompt_per_token_ms":10.185333333333334,"prompt_per_second":98.18039010341668,"predicted_n":17,"predicted_ms":327.84,"predicted_per_token_ms":20.49,"predicted_per_second":48.80429477794046}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Isn''t
      it true that you stole that trombone from a dentist?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Isn''t it true that
      you owed that goose money?"},{"role":"user","content":"I ate a whole lasagne
      in the dark."},{"role":"assistant","content":"Isn''t it true that you ate the
      lasagne to destroy the evidence?"},{"role":"user","content":"I was late for
      the limbo contest."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Isn''t it true that you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193756,"id":"chatcmpl-89S31J0Fe8oPWsUETXN1C5DZo3nTQWqG","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798193756,"id":"chatcmpl-89S31J0Fe8oPWsUETXN1C5DZo3nTQWqG","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798193756,"id":"chatcmpl-89S31J0Fe8oPWsUETXN1C5DZo3nTQWqG","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''t"}}],"created":1798193756,"id":"chatcmpl-89S31J0Fe8oPWsUETXN1C5DZo3nTQWqG","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798193756,"id":"chatcmpl-89S31J0Fe8oPWsUETXN1C5DZo3nTQWqG","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" true"}}],"created":1798193756,"id":"chatcmpl-89S31J0Fe8oPWsUETXN1C5DZo3nTQWqG","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798193757,"id":"chatcmpl-89S31J0Fe8oPWsUETXN1C5DZo3nTQWqG","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798193757,"id":"chatcmpl-89S31J0Fe8oPWsUETXN1C5DZo3nTQWqG","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" didn"}}],"created":1798193757,"id":"chatcmpl-89S31J0Fe8oPWsUETXN1C5DZo3nTQWqG","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''t"}}],"created":1798193757,"id":"chatcmpl-89S31J0Fe8oPWsUETXN1C5DZo3nTQWqG","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" perform"}}],"created":1798193757,"id":"chatcmpl-89S31J0Fe8oPWsUETXN1C5DZo3nTQWqG","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798193757,"id":"chatcmpl-89S31J0Fe8oPWsUETXN1C5DZo3nTQWqG","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193757,"id":"chatcmpl-89S31J0Fe8oPWsUETXN1C5DZo3nTQWqG","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lim"}}],"created":1798193757,"id":"chatcmpl-89S31J0Fe8oPWsUETXN1C5DZo3nTQWqG","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"bo"}}],"created":1798193757,"id":"chatcmpl-89S31J0Fe8oPWsUETXN1C5DZo3nTQWqG","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" contest"}}],"created":1798193757,"id":"chatcmpl-89S31J0Fe8oPWsUETXN1C5DZo3nTQWqG","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798193757,"id":"chatcmpl-89S31J0Fe8oPWsUETXN1C5DZo3nTQWqG","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193757,"id":"chatcmpl-89S31J0Fe8oPWsUETXN1C5DZo3nTQWqG","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193757,"id":"chatcmpl-89S31J0Fe8oPWsUETXN1C5DZo3nTQWqG","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":157,"total_tokens":174,"prompt_tokens_details":{"cached_tokens":143}},"timings":{"cache_n":143,"prompt_n":14,"prompt_ms":132.047,"prompt_per_token_ms":9.431928571428571,"prompt_per_second":106.02285549842102,"predicted_n":17,"predicted_ms":303.467,"predicted_per_token_ms":18.9666875,"predicted_per_second":52.724019415620155}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
