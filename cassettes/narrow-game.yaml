interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://localhost:9/v1/models
  response:
    body:
      string: '{"models":[{"name":"SmolLM2-360M-Instruct","model":"SmolLM2-360M-Instruct","modified_at":"","size":"","digest":"","type":"model","description":"","tags":[""],"capabilities":["completion"],"parameters":"","details":{"parent_model":"","format":"gguf","family":"","families":[""],"parameter_size":"","quantization_level":""}}],"object":"list","data":[{"id":"SmolLM2-360M-Instruct","aliases":["SmolLM2-360M-Instruct"],"tags":[],"object":"model","architecture":{"input_modalities":["text"],"output_modalities":["text"]},"created":1798192662,"owned_by":"llamacpp","meta":{"vocab_type":2,"n_vocab":49152,"n_ctx":4096,"n_ctx_train":8192,"n_embd":960,"n_params":361821120,"size":384618240,"ftype":"Q8_0"}}]}'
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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798192663,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798192663,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798192663,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798192663,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798192663,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798192663,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" half"}}],"created":1798192663,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798192663,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1798192663,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"aten"}}],"created":1798192663,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lettuce"}}],"created":1798192663,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798192663,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798192663,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" floor"}}],"created":1798192664,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798192664,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798192664,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" kitchen"}}],"created":1798192664,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798192664,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798192664,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798192664,"id":"chatcmpl-xi7WKtOB4zXAlm10jk3b9TA6kzGo9IDo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":162,"total_tokens":180,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":162,"prompt_ms":1277.521,"prompt_per_token_ms":7.885932098765432,"prompt_per_second":126.80809160867022,"predicted_n":18,"predicted_ms":326.863,"predicted_per_token_ms":19.227235294117648,"predicted_per_second":52.00955752104093}}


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
      why did three witnesses hear you threatening the trombone by name?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Then why did three witnesses
      hear you begging the goose for mercy?"},{"role":"user","content":"I ate a whole
      lasagne in the dark."},{"role":"assistant","content":"Then why did three witnesses
      hear you whispering apologies to a lasagne?"},{"role":"user","content":"I hid
      a lobster in the piano."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Then why did three witnesses hear you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+
      \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798192665,"id":"chatcmpl-6VM4XLTSMxmpktdDcmYRZsZ4DCTUU1gR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Then"}}],"created":1798192665,"id":"chatcmpl-6VM4XLTSMxmpktdDcmYRZsZ4DCTUU1gR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798192665,"id":"chatcmpl-6VM4XLTSMxmpktdDcmYRZsZ4DCTUU1gR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798192665,"id":"chatcmpl-6VM4XLTSMxmpktdDcmYRZsZ4DCTUU1gR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798192665,"id":"chatcmpl-6VM4XLTSMxmpktdDcmYRZsZ4DCTUU1gR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" witnesses"}}],"created":1798192665,"id":"chatcmpl-6VM4XLTSMxmpktdDcmYRZsZ4DCTUU1gR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hear"}}],"created":1798192665,"id":"chatcmpl-6VM4XLTSMxmpktdDcmYRZsZ4DCTUU1gR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798192665,"id":"chatcmpl-6VM4XLTSMxmpktdDcmYRZsZ4DCTUU1gR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" complaining"}}],"created":1798192665,"id":"chatcmpl-6VM4XLTSMxmpktdDcmYRZsZ4DCTUU1gR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" about"}}],"created":1798192665,"id":"chatcmpl-6VM4XLTSMxmpktdDcmYRZsZ4DCTUU1gR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798192665,"id":"chatcmpl-6VM4XLTSMxmpktdDcmYRZsZ4DCTUU1gR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lobster"}}],"created":1798192665,"id":"chatcmpl-6VM4XLTSMxmpktdDcmYRZsZ4DCTUU1gR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" being"}}],"created":1798192665,"id":"chatcmpl-6VM4XLTSMxmpktdDcmYRZsZ4DCTUU1gR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" too"}}],"created":1798192665,"id":"chatcmpl-6VM4XLTSMxmpktdDcmYRZsZ4DCTUU1gR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" large"}}],"created":1798192665,"id":"chatcmpl-6VM4XLTSMxmpktdDcmYRZsZ4DCTUU1gR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798192665,"id":"chatcmpl-6VM4XLTSMxmpktdDcmYRZsZ4DCTUU1gR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798192665,"id":"chatcmpl-6VM4XLTSMxmpktdDcmYRZsZ4DCTUU1gR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798192665,"id":"chatcmpl-6VM4XLTSMxmpktdDcmYRZsZ4DCTUU1gR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":156,"total_tokens":172,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":102,"prompt_ms":581.137,"prompt_per_token_ms":5.69742156862745,"prompt_per_second":175.51799317544746,"predicted_n":16,"predicted_ms":252.591,"predicted_per_token_ms":16.8394,"predicted_per_second":59.38453864151929}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798192667,"id":"chatcmpl-lggDXieY04fm3BV4wxRm69zXyTwWGSEn","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798192667,"id":"chatcmpl-lggDXieY04fm3BV4wxRm69zXyTwWGSEn","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798192667,"id":"chatcmpl-lggDXieY04fm3BV4wxRm69zXyTwWGSEn","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798192667,"id":"chatcmpl-lggDXieY04fm3BV4wxRm69zXyTwWGSEn","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798192667,"id":"chatcmpl-lggDXieY04fm3BV4wxRm69zXyTwWGSEn","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" couldn"}}],"created":1798192667,"id":"chatcmpl-lggDXieY04fm3BV4wxRm69zXyTwWGSEn","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''t"}}],"created":1798192667,"id":"chatcmpl-lggDXieY04fm3BV4wxRm69zXyTwWGSEn","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sleep"}}],"created":1798192667,"id":"chatcmpl-lggDXieY04fm3BV4wxRm69zXyTwWGSEn","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798192667,"id":"chatcmpl-lggDXieY04fm3BV4wxRm69zXyTwWGSEn","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798192667,"id":"chatcmpl-lggDXieY04fm3BV4wxRm69zXyTwWGSEn","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798192667,"id":"chatcmpl-lggDXieY04fm3BV4wxRm69zXyTwWGSEn","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":151,"total_tokens":160,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":97,"prompt_ms":588.534,"prompt_per_token_ms":6.067360824742268,"prompt_per_second":164.81630627967118,"predicted_n":9,"predicted_ms":210.945,"predicted_per_token_ms":26.368125,"predicted_per_second":37.92457749650383}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798192667,"id":"chatcmpl-r9TvuKS90WJF6GHxu13g8Mktu3ztfvG7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798192667,"id":"chatcmpl-r9TvuKS90WJF6GHxu13g8Mktu3ztfvG7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798192667,"id":"chatcmpl-r9TvuKS90WJF6GHxu13g8Mktu3ztfvG7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798192667,"id":"chatcmpl-r9TvuKS90WJF6GHxu13g8Mktu3ztfvG7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798192667,"id":"chatcmpl-r9TvuKS90WJF6GHxu13g8Mktu3ztfvG7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"}}],"created":1798192667,"id":"chatcmpl-r9TvuKS90WJF6GHxu13g8Mktu3ztfvG7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798192667,"id":"chatcmpl-r9TvuKS90WJF6GHxu13g8Mktu3ztfvG7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nervous"}}],"created":1798192667,"id":"chatcmpl-r9TvuKS90WJF6GHxu13g8Mktu3ztfvG7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" about"}}],"created":1798192667,"id":"chatcmpl-r9TvuKS90WJF6GHxu13g8Mktu3ztfvG7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" waking"}}],"created":1798192667,"id":"chatcmpl-r9TvuKS90WJF6GHxu13g8Mktu3ztfvG7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" up"}}],"created":1798192667,"id":"chatcmpl-r9TvuKS90WJF6GHxu13g8Mktu3ztfvG7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798192667,"id":"chatcmpl-r9TvuKS90WJF6GHxu13g8Mktu3ztfvG7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798192667,"id":"chatcmpl-r9TvuKS90WJF6GHxu13g8Mktu3ztfvG7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"}}],"created":1798192667,"id":"chatcmpl-r9TvuKS90WJF6GHxu13g8Mktu3ztfvG7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"}}],"created":1798192667,"id":"chatcmpl-r9TvuKS90WJF6GHxu13g8Mktu3ztfvG7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798192667,"id":"chatcmpl-r9TvuKS90WJF6GHxu13g8Mktu3ztfvG7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798192667,"id":"chatcmpl-r9TvuKS90WJF6GHxu13g8Mktu3ztfvG7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798192667,"id":"chatcmpl-r9TvuKS90WJF6GHxu13g8Mktu3ztfvG7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":151,"total_tokens":167,"prompt_tokens_details":{"cached_tokens":150}},"timings":{"cache_n":150,"prompt_n":1,"prompt_ms":25.439,"prompt_per_token_ms":25.439,"prompt_per_second":39.30972129407603,"predicted_n":16,"predicted_ms":266.345,"predicted_per_token_ms":17.756333333333334,"predicted_per_second":56.31793350729316}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798192668,"id":"chatcmpl-q0c37K00nVxsSibY7VOigO6eHTBL3mxo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Was"}}],"created":1798192668,"id":"chatcmpl-q0c37K00nVxsSibY7VOigO6eHTBL3mxo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798192668,"id":"chatcmpl-q0c37K00nVxsSibY7VOigO6eHTBL3mxo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" before"}}],"created":1798192668,"id":"chatcmpl-q0c37K00nVxsSibY7VOigO6eHTBL3mxo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798192668,"id":"chatcmpl-q0c37K00nVxsSibY7VOigO6eHTBL3mxo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798192668,"id":"chatcmpl-q0c37K00nVxsSibY7VOigO6eHTBL3mxo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798192668,"id":"chatcmpl-q0c37K00nVxsSibY7VOigO6eHTBL3mxo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798192669,"id":"chatcmpl-q0c37K00nVxsSibY7VOigO6eHTBL3mxo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798192669,"id":"chatcmpl-q0c37K00nVxsSibY7VOigO6eHTBL3mxo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed"}}],"created":1798192669,"id":"chatcmpl-q0c37K00nVxsSibY7VOigO6eHTBL3mxo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798192669,"id":"chatcmpl-q0c37K00nVxsSibY7VOigO6eHTBL3mxo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798192669,"id":"chatcmpl-q0c37K00nVxsSibY7VOigO6eHTBL3mxo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mag"}}],"created":1798192669,"id":"chatcmpl-q0c37K00nVxsSibY7VOigO6eHTBL3mxo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ician"}}],"created":1798192669,"id":"chatcmpl-q0c37K00nVxsSibY7VOigO6eHTBL3mxo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798192669,"id":"chatcmpl-q0c37K00nVxsSibY7VOigO6eHTBL3mxo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798192669,"id":"chatcmpl-q0c37K00nVxsSibY7VOigO6eHTBL3mxo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798192669,"id":"chatcmpl-q0c37K00nVxsSibY7VOigO6eHTBL3mxo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":156,"total_tokens":171,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":102,"prompt_ms":577.909,"prompt_per_token_ms":5.665774509803922,"prompt_per_second":176.4983760419028,"predicted_n":15,"predicted_ms":233.961,"predicted_per_token_ms":16.7115,"predicted_per_second":59.839033001226696}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798192670,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798192670,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" long"}}],"created":1798192670,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798192670,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798192670,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798192670,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Tony"}}],"created":1798192671,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798192671,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" trying"}}],"created":1798192671,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798192671,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" make"}}],"created":1798192671,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798192671,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" parrot"}}],"created":1798192671,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" swear"}}],"created":1798192671,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798192671,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stop"}}],"created":1798192671,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sw"}}],"created":1798192671,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"earing"}}],"created":1798192671,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798192671,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798192671,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798192671,"id":"chatcmpl-PJj77FJW58h5mljw65P2mm4i7prOzE58","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":156,"total_tokens":175,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":102,"prompt_ms":784.136,"prompt_per_token_ms":7.687607843137255,"prompt_per_second":130.0794760092637,"predicted_n":19,"predicted_ms":309.193,"predicted_per_token_ms":17.17738888888889,"predicted_per_second":58.21606569359591}}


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
      do we have a photo of you and Tony burying that trombone at dawn?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Why do we have a photo
      of you and Tony handing that goose an envelope?"},{"role":"user","content":"I
      ate a whole lasagne in the dark."},{"role":"assistant","content":"Why do we
      have a photo of you and Tony slow dancing around the lasagne?"},{"role":"user","content":"I
      was teaching the parrot to swear."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Why do we have a photo of you and Tony \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+
      \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798192672,"id":"chatcmpl-MNhw4itRCfWaycZfEEaYbb63KEOoDxwR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798192672,"id":"chatcmpl-MNhw4itRCfWaycZfEEaYbb63KEOoDxwR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" do"}}],"created":1798192672,"id":"chatcmpl-MNhw4itRCfWaycZfEEaYbb63KEOoDxwR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798192672,"id":"chatcmpl-MNhw4itRCfWaycZfEEaYbb63KEOoDxwR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798192672,"id":"chatcmpl-MNhw4itRCfWaycZfEEaYbb63KEOoDxwR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798192672,"id":"chatcmpl-MNhw4itRCfWaycZfEEaYbb63KEOoDxwR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" photo"}}],"created":1798192672,"id":"chatcmpl-MNhw4itRCfWaycZfEEaYbb63KEOoDxwR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798192672,"id":"chatcmpl-MNhw4itRCfWaycZfEEaYbb63KEOoDxwR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798192672,"id":"chatcmpl-MNhw4itRCfWaycZfEEaYbb63KEOoDxwR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798192672,"id":"chatcmpl-MNhw4itRCfWaycZfEEaYbb63KEOoDxwR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Tony"}}],"created":1798192672,"id":"chatcmpl-MNhw4itRCfWaycZfEEaYbb63KEOoDxwR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" using"}}],"created":1798192672,"id":"chatcmpl-MNhw4itRCfWaycZfEEaYbb63KEOoDxwR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798192672,"id":"chatcmpl-MNhw4itRCfWaycZfEEaYbb63KEOoDxwR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" parrot"}}],"created":1798192672,"id":"chatcmpl-MNhw4itRCfWaycZfEEaYbb63KEOoDxwR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798192672,"id":"chatcmpl-MNhw4itRCfWaycZfEEaYbb63KEOoDxwR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" swear"}}],"created":1798192672,"id":"chatcmpl-MNhw4itRCfWaycZfEEaYbb63KEOoDxwR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798192672,"id":"chatcmpl-MNhw4itRCfWaycZfEEaYbb63KEOoDxwR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798192672,"id":"chatcmpl-MNhw4itRCfWaycZfEEaYbb63KEOoDxwR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798192672,"id":"chatcmpl-MNhw4itRCfWaycZfEEaYbb63KEOoDxwR","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":163,"total_tokens":180,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":109,"prompt_ms":909.773,"prompt_per_token_ms":8.34654128440367,"prompt_per_second":119.81010647711022,"predicted_n":17,"predicted_ms":490.627,"predicted_per_token_ms":30.6641875,"predicted_per_second":32.611332030238856}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798192673,"id":"chatcmpl-b4kupJkEEZtXcSJ5isoX2SzpWcLk0eIa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798192673,"id":"chatcmpl-b4kupJkEEZtXcSJ5isoX2SzpWcLk0eIa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" long"}}],"created":1798192673,"id":"chatcmpl-b4kupJkEEZtXcSJ5isoX2SzpWcLk0eIa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798192673,"id":"chatcmpl-b4kupJkEEZtXcSJ5isoX2SzpWcLk0eIa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798192673,"id":"chatcmpl-b4kupJkEEZtXcSJ5isoX2SzpWcLk0eIa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798192673,"id":"chatcmpl-b4kupJkEEZtXcSJ5isoX2SzpWcLk0eIa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Pri"}}],"created":1798192673,"id":"chatcmpl-b4kupJkEEZtXcSJ5isoX2SzpWcLk0eIa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ya"}}],"created":1798192673,"id":"chatcmpl-b4kupJkEEZtXcSJ5isoX2SzpWcLk0eIa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798192673,"id":"chatcmpl-b4kupJkEEZtXcSJ5isoX2SzpWcLk0eIa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lying"}}],"created":1798192673,"id":"chatcmpl-b4kupJkEEZtXcSJ5isoX2SzpWcLk0eIa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798192673,"id":"chatcmpl-b4kupJkEEZtXcSJ5isoX2SzpWcLk0eIa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798192673,"id":"chatcmpl-b4kupJkEEZtXcSJ5isoX2SzpWcLk0eIa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" captain"}}],"created":1798192673,"id":"chatcmpl-b4kupJkEEZtXcSJ5isoX2SzpWcLk0eIa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798192673,"id":"chatcmpl-b4kupJkEEZtXcSJ5isoX2SzpWcLk0eIa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798192673,"id":"chatcmpl-b4kupJkEEZtXcSJ5isoX2SzpWcLk0eIa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798192673,"id":"chatcmpl-b4kupJkEEZtXcSJ5isoX2SzpWcLk0eIa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":160,"total_tokens":174,"prompt_tokens_details":{"cached_tokens":59}},"timings":{"cache_n":59,"prompt_n":101,"prompt_ms":481.005,"prompt_per_token_ms":4.7624257425742575,"prompt_per_second":209.97702726582887,"predicted_n":14,"predicted_ms":209.111,"predicted_per_token_ms":16.085461538461537,"predicted_per_second":62.167939515377}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798192676,"id":"chatcmpl-mkTPLIa9u2vjppzTRPq9JhycAuQAkgsu","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Then"}}],"created":1798192676,"id":"chatcmpl-mkTPLIa9u2vjppzTRPq9JhycAuQAkgsu","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798192676,"id":"chatcmpl-mkTPLIa9u2vjppzTRPq9JhycAuQAkgsu","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798192676,"id":"chatcmpl-mkTPLIa9u2vjppzTRPq9JhycAuQAkgsu","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798192676,"id":"chatcmpl-mkTPLIa9u2vjppzTRPq9JhycAuQAkgsu","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798192676,"id":"chatcmpl-mkTPLIa9u2vjppzTRPq9JhycAuQAkgsu","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798192676,"id":"chatcmpl-mkTPLIa9u2vjppzTRPq9JhycAuQAkgsu","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" glitter"}}],"created":1798192676,"id":"chatcmpl-mkTPLIa9u2vjppzTRPq9JhycAuQAkgsu","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798192676,"id":"chatcmpl-mkTPLIa9u2vjppzTRPq9JhycAuQAkgsu","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"covered"}}],"created":1798192676,"id":"chatcmpl-mkTPLIa9u2vjppzTRPq9JhycAuQAkgsu","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shell"}}],"created":1798192676,"id":"chatcmpl-mkTPLIa9u2vjppzTRPq9JhycAuQAkgsu","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798192676,"id":"chatcmpl-mkTPLIa9u2vjppzTRPq9JhycAuQAkgsu","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798192676,"id":"chatcmpl-mkTPLIa9u2vjppzTRPq9JhycAuQAkgsu","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798192676,"id":"chatcmpl-mkTPLIa9u2vjppzTRPq9JhycAuQAkgsu","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798192676,"id":"chatcmpl-mkTPLIa9u2vjppzTRPq9JhycAuQAkgsu","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mouth"}}],"created":1798192676,"id":"chatcmpl-mkTPLIa9u2vjppzTRPq9JhycAuQAkgsu","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798192676,"id":"chatcmpl-mkTPLIa9u2vjppzTRPq9JhycAuQAkgsu","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798192676,"id":"chatcmpl-mkTPLIa9u2vjppzTRPq9JhycAuQAkgsu","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798192676,"id":"chatcmpl-mkTPLIa9u2vjppzTRPq9JhycAuQAkgsu","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":160,"total_tokens":177,"prompt_tokens_details":{"cached_tokens":57}},"timings":{"cache_n":57,"prompt_n":103,"prompt_ms":862.211,"prompt_per_token_ms":8.370980582524272,"prompt_per_second":119.46031771805276,"predicted_n":17,"predicted_ms":325.44,"predicted_per_token_ms":20.34,"predicted_per_second":49.164208456243855}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798192676,"id":"chatcmpl-1SSFpnhvztuodwi7WDIqeRKBnE9lSKqN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Then"}}],"created":1798192676,"id":"chatcmpl-1SSFpnhvztuodwi7WDIqeRKBnE9lSKqN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798192676,"id":"chatcmpl-1SSFpnhvztuodwi7WDIqeRKBnE9lSKqN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798192676,"id":"chatcmpl-1SSFpnhvztuodwi7WDIqeRKBnE9lSKqN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798192676,"id":"chatcmpl-1SSFpnhvztuodwi7WDIqeRKBnE9lSKqN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798192676,"id":"chatcmpl-1SSFpnhvztuodwi7WDIqeRKBnE9lSKqN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798192676,"id":"chatcmpl-1SSFpnhvztuodwi7WDIqeRKBnE9lSKqN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" glitter"}}],"created":1798192676,"id":"chatcmpl-1SSFpnhvztuodwi7WDIqeRKBnE9lSKqN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798192676,"id":"chatcmpl-1SSFpnhvztuodwi7WDIqeRKBnE9lSKqN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"covered"}}],"created":1798192676,"id":"chatcmpl-1SSFpnhvztuodwi7WDIqeRKBnE9lSKqN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shell"}}],"created":1798192676,"id":"chatcmpl-1SSFpnhvztuodwi7WDIqeRKBnE9lSKqN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" inside"}}],"created":1798192677,"id":"chatcmpl-1SSFpnhvztuodwi7WDIqeRKBnE9lSKqN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Tony"}}],"created":1798192677,"id":"chatcmpl-1SSFpnhvztuodwi7WDIqeRKBnE9lSKqN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798192677,"id":"chatcmpl-1SSFpnhvztuodwi7WDIqeRKBnE9lSKqN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" engine"}}],"created":1798192677,"id":"chatcmpl-1SSFpnhvztuodwi7WDIqeRKBnE9lSKqN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798192677,"id":"chatcmpl-1SSFpnhvztuodwi7WDIqeRKBnE9lSKqN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798192677,"id":"chatcmpl-1SSFpnhvztuodwi7WDIqeRKBnE9lSKqN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798192677,"id":"chatcmpl-1SSFpnhvztuodwi7WDIqeRKBnE9lSKqN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798192677,"id":"chatcmpl-1SSFpnhvztuodwi7WDIqeRKBnE9lSKqN","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":164,"total_tokens":181,"prompt_tokens_details":{"cached_tokens":149}},"timings":{"cache_n":149,"prompt_n":15,"prompt_ms":178.062,"prompt_per_token_ms":11.870800000000001,"prompt_per_second":84.24032078714156,"predicted_n":17,"predicted_ms":315.038,"predicted_per_token_ms":19.689875,"predicted_per_second":50.78752404471841}}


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
      spent the night polishing my trombone."},{"role":"assistant","content":"Who
      paid you to keep that trombone quiet?"},{"role":"user","content":"I was chased
      by a goose."},{"role":"assistant","content":"Who paid you to lead the goose
      away from the scene?"},{"role":"user","content":"I ate a whole lasagne in the
      dark."},{"role":"assistant","content":"Who paid you to make that lasagne disappear?"},{"role":"user","content":"I
      was teaching the parrot to swear."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Who paid you to \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798192678,"id":"chatcmpl-cyp8EVOXn9aEqq6aUzoZaXzHc2gJZLVk","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Who"}}],"created":1798192678,"id":"chatcmpl-cyp8EVOXn9aEqq6aUzoZaXzHc2gJZLVk","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" paid"}}],"created":1798192678,"id":"chatcmpl-cyp8EVOXn9aEqq6aUzoZaXzHc2gJZLVk","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798192678,"id":"chatcmpl-cyp8EVOXn9aEqq6aUzoZaXzHc2gJZLVk","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798192678,"id":"chatcmpl-cyp8EVOXn9aEqq6aUzoZaXzHc2gJZLVk","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" make"}}],"created":1798192678,"id":"chatcmpl-cyp8EVOXn9aEqq6aUzoZaXzHc2gJZLVk","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798192678,"id":"chatcmpl-cyp8EVOXn9aEqq6aUzoZaXzHc2gJZLVk","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" parrot"}}],"created":1798192678,"id":"chatcmpl-cyp8EVOXn9aEqq6aUzoZaXzHc2gJZLVk","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798192678,"id":"chatcmpl-cyp8EVOXn9aEqq6aUzoZaXzHc2gJZLVk","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fool"}}],"created":1798192678,"id":"chatcmpl-cyp8EVOXn9aEqq6aUzoZaXzHc2gJZLVk","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798192678,"id":"chatcmpl-cyp8EVOXn9aEqq6aUzoZaXzHc2gJZLVk","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798192678,"id":"chatcmpl-cyp8EVOXn9aEqq6aUzoZaXzHc2gJZLVk","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798192678,"id":"chatcmpl-cyp8EVOXn9aEqq6aUzoZaXzHc2gJZLVk","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":145,"total_tokens":156,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":91,"prompt_ms":571.995,"prompt_per_token_ms":6.285659340659341,"prompt_per_second":159.09229975786502,"predicted_n":11,"predicted_ms":208.535,"predicted_per_token_ms":20.8535,"predicted_per_second":47.95358093365622}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
