interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://model.invalid/v1/models
  response:
    body:
      string: '{"models":[{"name":"SmolLM2-360M-Instruct","model":"SmolLM2-360M-Instruct","modified_at":"","size":"","digest":"","type":"model","description":"","tags":[""],"capabilities":["completion"],"parameters":"","details":{"parent_model":"","format":"gguf","family":"","families":[""],"parameter_size":"","quantization_level":""}}],"object":"list","data":[{"id":"SmolLM2-360M-Instruct","aliases":["SmolLM2-360M-Instruct"],"tags":[],"object":"model","architecture":{"input_modalities":["text"],"output_modalities":["text"]},"created":1798188444,"owned_by":"llamacpp","meta":{"vocab_type":2,"n_vocab":49152,"n_ctx":4096,"n_ctx_train":8192,"n_embd":960,"n_params":361821120,"size":384618240,"ftype":"Q8_0"}}]}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"briefed","messages":[{"role":"system","content":"You are a dry,
      suspicious detective in a comedy. You never believe the suspect. Reply with
      one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Why
      did we find a half-eaten lettuce stuffed inside your trombone?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Why did we find a half-eaten
      lettuce hidden under your pillow?"},{"role":"user","content":"I ate a whole
      lasagne in the dark."},{"role":"assistant","content":"Why did we find a half-eaten
      lettuce in your bathtub this morning?"},{"role":"user","content":"I went to
      the bar and then to bed."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Why did we find a half-eaten lettuce \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188445,"id":"chatcmpl-pkKUp5TOUPwkpmUhKhQJKaHaO5iemsgZ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798188445,"id":"chatcmpl-pkKUp5TOUPwkpmUhKhQJKaHaO5iemsgZ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798188445,"id":"chatcmpl-pkKUp5TOUPwkpmUhKhQJKaHaO5iemsgZ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798188445,"id":"chatcmpl-pkKUp5TOUPwkpmUhKhQJKaHaO5iemsgZ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798188445,"id":"chatcmpl-pkKUp5TOUPwkpmUhKhQJKaHaO5iemsgZ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188445,"id":"chatcmpl-pkKUp5TOUPwkpmUhKhQJKaHaO5iemsgZ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" half"}}],"created":1798188445,"id":"chatcmpl-pkKUp5TOUPwkpmUhKhQJKaHaO5iemsgZ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798188445,"id":"chatcmpl-pkKUp5TOUPwkpmUhKhQJKaHaO5iemsgZ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1798188445,"id":"chatcmpl-pkKUp5TOUPwkpmUhKhQJKaHaO5iemsgZ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"aten"}}],"created":1798188445,"id":"chatcmpl-pkKUp5TOUPwkpmUhKhQJKaHaO5iemsgZ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lettuce"}}],"created":1798188445,"id":"chatcmpl-pkKUp5TOUPwkpmUhKhQJKaHaO5iemsgZ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798188445,"id":"chatcmpl-pkKUp5TOUPwkpmUhKhQJKaHaO5iemsgZ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188445,"id":"chatcmpl-pkKUp5TOUPwkpmUhKhQJKaHaO5iemsgZ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bar"}}],"created":1798188445,"id":"chatcmpl-pkKUp5TOUPwkpmUhKhQJKaHaO5iemsgZ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188445,"id":"chatcmpl-pkKUp5TOUPwkpmUhKhQJKaHaO5iemsgZ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188445,"id":"chatcmpl-pkKUp5TOUPwkpmUhKhQJKaHaO5iemsgZ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188445,"id":"chatcmpl-pkKUp5TOUPwkpmUhKhQJKaHaO5iemsgZ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":162,"total_tokens":177,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":162,"prompt_ms":1039.307,"prompt_per_token_ms":6.415475308641976,"prompt_per_second":155.87309620737665,"predicted_n":15,"predicted_ms":285.736,"predicted_per_token_ms":20.409714285714283,"predicted_per_second":48.996276283002494}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"briefed","messages":[{"role":"system","content":"You are a dry,
      suspicious detective in a comedy. You never believe the suspect. Reply with
      one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Then
      why did three witnesses hear you threatening the trombone by name?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Then why did three witnesses
      hear you begging the goose for mercy?"},{"role":"user","content":"I ate a whole
      lasagne in the dark."},{"role":"assistant","content":"Then why did three witnesses
      hear you whispering apologies to a lasagne?"},{"role":"user","content":"I hid
      a lobster in the piano."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Then why did three witnesses hear you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Then"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" witnesses"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hear"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" calling"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ''"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"lob"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ster"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ''"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"wh"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"is"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"pering"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''?"}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188446,"id":"chatcmpl-lp6QBy2ldjEbuWc3CATN8SI4hpChnvd6","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":156,"total_tokens":177,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":102,"prompt_ms":493.613,"prompt_per_token_ms":4.839343137254902,"prompt_per_second":206.63961443479002,"predicted_n":21,"predicted_ms":410.588,"predicted_per_token_ms":20.529400000000003,"predicted_per_second":48.71062963359864}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"briefed","messages":[{"role":"system","content":"You are a dry,
      suspicious detective in a comedy. You never believe the suspect. Reply with
      one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Then
      why did three witnesses hear you threatening the trombone by name?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Then why did three witnesses
      hear you begging the goose for mercy?"},{"role":"user","content":"I ate a whole
      lasagne in the dark."},{"role":"assistant","content":"Then why did three witnesses
      hear you whispering apologies to a lasagne?"},{"role":"user","content":"I sold
      my shoes to a magician."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Then why did three witnesses hear you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188447,"id":"chatcmpl-BzRWPmnRudJlZj5XwCrnEnSlJ4d1kf31","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Then"}}],"created":1798188447,"id":"chatcmpl-BzRWPmnRudJlZj5XwCrnEnSlJ4d1kf31","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798188447,"id":"chatcmpl-BzRWPmnRudJlZj5XwCrnEnSlJ4d1kf31","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798188447,"id":"chatcmpl-BzRWPmnRudJlZj5XwCrnEnSlJ4d1kf31","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798188447,"id":"chatcmpl-BzRWPmnRudJlZj5XwCrnEnSlJ4d1kf31","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" witnesses"}}],"created":1798188447,"id":"chatcmpl-BzRWPmnRudJlZj5XwCrnEnSlJ4d1kf31","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hear"}}],"created":1798188447,"id":"chatcmpl-BzRWPmnRudJlZj5XwCrnEnSlJ4d1kf31","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188447,"id":"chatcmpl-BzRWPmnRudJlZj5XwCrnEnSlJ4d1kf31","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" gr"}}],"created":1798188447,"id":"chatcmpl-BzRWPmnRudJlZj5XwCrnEnSlJ4d1kf31","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"inning"}}],"created":1798188447,"id":"chatcmpl-BzRWPmnRudJlZj5XwCrnEnSlJ4d1kf31","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" from"}}],"created":1798188447,"id":"chatcmpl-BzRWPmnRudJlZj5XwCrnEnSlJ4d1kf31","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ear"}}],"created":1798188447,"id":"chatcmpl-BzRWPmnRudJlZj5XwCrnEnSlJ4d1kf31","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798188447,"id":"chatcmpl-BzRWPmnRudJlZj5XwCrnEnSlJ4d1kf31","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ear"}}],"created":1798188447,"id":"chatcmpl-BzRWPmnRudJlZj5XwCrnEnSlJ4d1kf31","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188447,"id":"chatcmpl-BzRWPmnRudJlZj5XwCrnEnSlJ4d1kf31","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188447,"id":"chatcmpl-BzRWPmnRudJlZj5XwCrnEnSlJ4d1kf31","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188447,"id":"chatcmpl-BzRWPmnRudJlZj5XwCrnEnSlJ4d1kf31","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":157,"total_tokens":172,"prompt_tokens_details":{"cached_tokens":143}},"timings":{"cache_n":143,"prompt_n":14,"prompt_ms":146.673,"prompt_per_token_ms":10.476642857142858,"prompt_per_second":95.4504237317025,"predicted_n":15,"predicted_ms":297.049,"predicted_per_token_ms":21.217785714285714,"predicted_per_second":47.130271436699}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"briefed","messages":[{"role":"system","content":"You are a dry,
      suspicious detective in a comedy. You never believe the suspect. Reply with
      one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Then
      why do we have a photo of you burying that trombone at dawn?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Then why do we have
      a photo of you handing that goose an envelope?"},{"role":"user","content":"I
      ate a whole lasagne in the dark."},{"role":"assistant","content":"Then why do
      we have a photo of you hiding a passport inside the lasagne?"},{"role":"user","content":"I
      sold my shoes to a magician."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Then why do we have a photo of you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Then"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" do"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" photo"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sitting"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" table"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" next"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mag"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ician"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188448,"id":"chatcmpl-ZmBF8Qi6WpK1ugEFXjOMJpL9u7q9RS4o","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":162,"total_tokens":185,"prompt_tokens_details":{"cached_tokens":56}},"timings":{"cache_n":56,"prompt_n":106,"prompt_ms":741.068,"prompt_per_token_ms":6.991207547169811,"prompt_per_second":143.03680633895945,"predicted_n":23,"predicted_ms":474.742,"predicted_per_token_ms":21.57918181818182,"predicted_per_second":46.340959931920914}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"briefed","messages":[{"role":"system","content":"You are a dry,
      suspicious detective in a comedy. You never believe the suspect. Reply with
      one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Is that
      why you tried to flush a trombone down the toilet?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Is that why you picked
      a fight with a goose?"},{"role":"user","content":"I ate a whole lasagne in the
      dark."},{"role":"assistant","content":"Is that why you wrote a love letter to
      a lasagne?"},{"role":"user","content":"I woke up in a wedding dress."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Is that why you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100} \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188450,"id":"chatcmpl-iqPTk4E0nbUIogyexGEWCrvGs7rrUM7S","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798188450,"id":"chatcmpl-iqPTk4E0nbUIogyexGEWCrvGs7rrUM7S","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798188450,"id":"chatcmpl-iqPTk4E0nbUIogyexGEWCrvGs7rrUM7S","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798188450,"id":"chatcmpl-iqPTk4E0nbUIogyexGEWCrvGs7rrUM7S","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188450,"id":"chatcmpl-iqPTk4E0nbUIogyexGEWCrvGs7rrUM7S","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dressed"}}],"created":1798188450,"id":"chatcmpl-iqPTk4E0nbUIogyexGEWCrvGs7rrUM7S","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" up"}}],"created":1798188450,"id":"chatcmpl-iqPTk4E0nbUIogyexGEWCrvGs7rrUM7S","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798188450,"id":"chatcmpl-iqPTk4E0nbUIogyexGEWCrvGs7rrUM7S","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188450,"id":"chatcmpl-iqPTk4E0nbUIogyexGEWCrvGs7rrUM7S","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"}}],"created":1798188450,"id":"chatcmpl-iqPTk4E0nbUIogyexGEWCrvGs7rrUM7S","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"}}],"created":1798188450,"id":"chatcmpl-iqPTk4E0nbUIogyexGEWCrvGs7rrUM7S","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798188450,"id":"chatcmpl-iqPTk4E0nbUIogyexGEWCrvGs7rrUM7S","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798188450,"id":"chatcmpl-iqPTk4E0nbUIogyexGEWCrvGs7rrUM7S","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798188450,"id":"chatcmpl-iqPTk4E0nbUIogyexGEWCrvGs7rrUM7S","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188450,"id":"chatcmpl-iqPTk4E0nbUIogyexGEWCrvGs7rrUM7S","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"}}],"created":1798188450,"id":"chatcmpl-iqPTk4E0nbUIogyexGEWCrvGs7rrUM7S","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188450,"id":"chatcmpl-iqPTk4E0nbUIogyexGEWCrvGs7rrUM7S","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188450,"id":"chatcmpl-iqPTk4E0nbUIogyexGEWCrvGs7rrUM7S","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188450,"id":"chatcmpl-iqPTk4E0nbUIogyexGEWCrvGs7rrUM7S","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":151,"total_tokens":168,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":97,"prompt_ms":503.304,"prompt_per_token_ms":5.1887010309278345,"prompt_per_second":192.72646352900037,"predicted_n":17,"predicted_ms":270.503,"predicted_per_token_ms":16.9064375,"predicted_per_second":59.14906673863137}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"briefed","messages":[{"role":"system","content":"You are a dry,
      suspicious detective in a comedy. You never believe the suspect. Reply with
      one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Is that
      why you tried to flush a trombone down the toilet?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Is that why you picked
      a fight with a goose?"},{"role":"user","content":"I ate a whole lasagne in the
      dark."},{"role":"assistant","content":"Is that why you wrote a love letter to
      a lasagne?"},{"role":"user","content":"I woke up in a wedding dress."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Is that why you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100} \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188450,"id":"chatcmpl-UKv9aRCmkf11VZuAqMY2zzg0WQoqCZoJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798188450,"id":"chatcmpl-UKv9aRCmkf11VZuAqMY2zzg0WQoqCZoJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798188450,"id":"chatcmpl-UKv9aRCmkf11VZuAqMY2zzg0WQoqCZoJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798188450,"id":"chatcmpl-UKv9aRCmkf11VZuAqMY2zzg0WQoqCZoJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188450,"id":"chatcmpl-UKv9aRCmkf11VZuAqMY2zzg0WQoqCZoJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tried"}}],"created":1798188450,"id":"chatcmpl-UKv9aRCmkf11VZuAqMY2zzg0WQoqCZoJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798188450,"id":"chatcmpl-UKv9aRCmkf11VZuAqMY2zzg0WQoqCZoJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798188450,"id":"chatcmpl-UKv9aRCmkf11VZuAqMY2zzg0WQoqCZoJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dressed"}}],"created":1798188450,"id":"chatcmpl-UKv9aRCmkf11VZuAqMY2zzg0WQoqCZoJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" up"}}],"created":1798188450,"id":"chatcmpl-UKv9aRCmkf11VZuAqMY2zzg0WQoqCZoJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798188450,"id":"chatcmpl-UKv9aRCmkf11VZuAqMY2zzg0WQoqCZoJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188450,"id":"chatcmpl-UKv9aRCmkf11VZuAqMY2zzg0WQoqCZoJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"}}],"created":1798188450,"id":"chatcmpl-UKv9aRCmkf11VZuAqMY2zzg0WQoqCZoJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"}}],"created":1798188450,"id":"chatcmpl-UKv9aRCmkf11VZuAqMY2zzg0WQoqCZoJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188450,"id":"chatcmpl-UKv9aRCmkf11VZuAqMY2zzg0WQoqCZoJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188450,"id":"chatcmpl-UKv9aRCmkf11VZuAqMY2zzg0WQoqCZoJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188450,"id":"chatcmpl-UKv9aRCmkf11VZuAqMY2zzg0WQoqCZoJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":151,"total_tokens":166,"prompt_tokens_details":{"cached_tokens":150}},"timings":{"cache_n":150,"prompt_n":1,"prompt_ms":13.452,"prompt_per_token_ms":13.452,"prompt_per_second":74.3383883437407,"predicted_n":15,"predicted_ms":226.915,"predicted_per_token_ms":16.208214285714284,"predicted_per_second":61.6971112531124}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"briefed","messages":[{"role":"system","content":"You are a dry,
      suspicious detective in a comedy. You never believe the suspect. Reply with
      one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Is that
      why you tried to flush a trombone down the toilet?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Is that why you picked
      a fight with a goose?"},{"role":"user","content":"I ate a whole lasagne in the
      dark."},{"role":"assistant","content":"Is that why you wrote a love letter to
      a lasagne?"},{"role":"user","content":"I woke up in a wedding dress."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Is that why you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100} \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188450,"id":"chatcmpl-5ESU9E4xqdhEzkxeZP0tZ4sJlvVuBeiq","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798188450,"id":"chatcmpl-5ESU9E4xqdhEzkxeZP0tZ4sJlvVuBeiq","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798188450,"id":"chatcmpl-5ESU9E4xqdhEzkxeZP0tZ4sJlvVuBeiq","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798188450,"id":"chatcmpl-5ESU9E4xqdhEzkxeZP0tZ4sJlvVuBeiq","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188450,"id":"chatcmpl-5ESU9E4xqdhEzkxeZP0tZ4sJlvVuBeiq","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" started"}}],"created":1798188450,"id":"chatcmpl-5ESU9E4xqdhEzkxeZP0tZ4sJlvVuBeiq","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" singing"}}],"created":1798188450,"id":"chatcmpl-5ESU9E4xqdhEzkxeZP0tZ4sJlvVuBeiq","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798188450,"id":"chatcmpl-5ESU9E4xqdhEzkxeZP0tZ4sJlvVuBeiq","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188450,"id":"chatcmpl-5ESU9E4xqdhEzkxeZP0tZ4sJlvVuBeiq","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shower"}}],"created":1798188450,"id":"chatcmpl-5ESU9E4xqdhEzkxeZP0tZ4sJlvVuBeiq","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188450,"id":"chatcmpl-5ESU9E4xqdhEzkxeZP0tZ4sJlvVuBeiq","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188450,"id":"chatcmpl-5ESU9E4xqdhEzkxeZP0tZ4sJlvVuBeiq","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188450,"id":"chatcmpl-5ESU9E4xqdhEzkxeZP0tZ4sJlvVuBeiq","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":151,"total_tokens":162,"prompt_tokens_details":{"cached_tokens":150}},"timings":{"cache_n":150,"prompt_n":1,"prompt_ms":22.753,"prompt_per_token_ms":22.753,"prompt_per_second":43.950248318903,"predicted_n":11,"predicted_ms":191.255,"predicted_per_token_ms":19.1255,"predicted_per_second":52.28621473948394}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"briefed","messages":[{"role":"system","content":"You are a dry,
      suspicious detective in a comedy. You never believe the suspect. Reply with
      one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Is that
      why you tried to flush a trombone down the toilet?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Is that why you picked
      a fight with a goose?"},{"role":"user","content":"I ate a whole lasagne in the
      dark."},{"role":"assistant","content":"Is that why you wrote a love letter to
      a lasagne?"},{"role":"user","content":"Tony was alone in the engine room."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Is that why you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100} \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188451,"id":"chatcmpl-dtlZJ91aWTlRvony3SWhHA5cREg6L5WJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798188451,"id":"chatcmpl-dtlZJ91aWTlRvony3SWhHA5cREg6L5WJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798188451,"id":"chatcmpl-dtlZJ91aWTlRvony3SWhHA5cREg6L5WJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798188451,"id":"chatcmpl-dtlZJ91aWTlRvony3SWhHA5cREg6L5WJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188451,"id":"chatcmpl-dtlZJ91aWTlRvony3SWhHA5cREg6L5WJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"}}],"created":1798188451,"id":"chatcmpl-dtlZJ91aWTlRvony3SWhHA5cREg6L5WJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188451,"id":"chatcmpl-dtlZJ91aWTlRvony3SWhHA5cREg6L5WJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" only"}}],"created":1798188451,"id":"chatcmpl-dtlZJ91aWTlRvony3SWhHA5cREg6L5WJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" person"}}],"created":1798188451,"id":"chatcmpl-dtlZJ91aWTlRvony3SWhHA5cREg6L5WJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798188451,"id":"chatcmpl-dtlZJ91aWTlRvony3SWhHA5cREg6L5WJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188451,"id":"chatcmpl-dtlZJ91aWTlRvony3SWhHA5cREg6L5WJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ship"}}],"created":1798188451,"id":"chatcmpl-dtlZJ91aWTlRvony3SWhHA5cREg6L5WJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188451,"id":"chatcmpl-dtlZJ91aWTlRvony3SWhHA5cREg6L5WJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188451,"id":"chatcmpl-dtlZJ91aWTlRvony3SWhHA5cREg6L5WJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188451,"id":"chatcmpl-dtlZJ91aWTlRvony3SWhHA5cREg6L5WJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":152,"total_tokens":165,"prompt_tokens_details":{"cached_tokens":137}},"timings":{"cache_n":137,"prompt_n":15,"prompt_ms":133.358,"prompt_per_token_ms":8.890533333333334,"prompt_per_second":112.47919134960031,"predicted_n":13,"predicted_ms":243.31,"predicted_per_token_ms":20.275833333333335,"predicted_per_second":49.319797788829064}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"briefed","messages":[{"role":"system","content":"You are a dry,
      suspicious detective in a comedy. You never believe the suspect. Reply with
      one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Is that
      why you tried to flush a trombone down the toilet?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Is that why you picked
      a fight with a goose?"},{"role":"user","content":"I ate a whole lasagne in the
      dark."},{"role":"assistant","content":"Is that why you wrote a love letter to
      a lasagne?"},{"role":"user","content":"Tony was alone in the engine room."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Is that why you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100} \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188451,"id":"chatcmpl-sr2h8harBGzORlbRmTQjIkjtAQQDZYz8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798188451,"id":"chatcmpl-sr2h8harBGzORlbRmTQjIkjtAQQDZYz8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798188451,"id":"chatcmpl-sr2h8harBGzORlbRmTQjIkjtAQQDZYz8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798188451,"id":"chatcmpl-sr2h8harBGzORlbRmTQjIkjtAQQDZYz8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188451,"id":"chatcmpl-sr2h8harBGzORlbRmTQjIkjtAQQDZYz8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wrote"}}],"created":1798188451,"id":"chatcmpl-sr2h8harBGzORlbRmTQjIkjtAQQDZYz8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188451,"id":"chatcmpl-sr2h8harBGzORlbRmTQjIkjtAQQDZYz8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" love"}}],"created":1798188451,"id":"chatcmpl-sr2h8harBGzORlbRmTQjIkjtAQQDZYz8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" letter"}}],"created":1798188451,"id":"chatcmpl-sr2h8harBGzORlbRmTQjIkjtAQQDZYz8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798188451,"id":"chatcmpl-sr2h8harBGzORlbRmTQjIkjtAQQDZYz8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188451,"id":"chatcmpl-sr2h8harBGzORlbRmTQjIkjtAQQDZYz8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" diesel"}}],"created":1798188451,"id":"chatcmpl-sr2h8harBGzORlbRmTQjIkjtAQQDZYz8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" engine"}}],"created":1798188451,"id":"chatcmpl-sr2h8harBGzORlbRmTQjIkjtAQQDZYz8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188451,"id":"chatcmpl-sr2h8harBGzORlbRmTQjIkjtAQQDZYz8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188451,"id":"chatcmpl-sr2h8harBGzORlbRmTQjIkjtAQQDZYz8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188451,"id":"chatcmpl-sr2h8harBGzORlbRmTQjIkjtAQQDZYz8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":152,"total_tokens":166,"prompt_tokens_details":{"cached_tokens":151}},"timings":{"cache_n":151,"prompt_n":1,"prompt_ms":15.106,"prompt_per_token_ms":15.106,"prompt_per_second":66.19886137958427,"predicted_n":14,"predicted_ms":219.23,"predicted_per_token_ms":16.863846153846154,"predicted_per_second":59.298453678784846}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"briefed","messages":[{"role":"system","content":"You are a dry,
      suspicious detective in a comedy. You never believe the suspect. Reply with
      one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Was
      that before or after you sold the trombone to a priest?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Was that before or after
      you insulted the goose''s mother?"},{"role":"user","content":"I ate a whole
      lasagne in the dark."},{"role":"assistant","content":"Was that before or after
      you threw the lasagne at a waiter?"},{"role":"user","content":"I sold my shoes
      to a magician."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Was that before or after you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188452,"id":"chatcmpl-DAVwg6A2XAJsNdQzdpUknV7QM2MuYQCX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Was"}}],"created":1798188452,"id":"chatcmpl-DAVwg6A2XAJsNdQzdpUknV7QM2MuYQCX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798188452,"id":"chatcmpl-DAVwg6A2XAJsNdQzdpUknV7QM2MuYQCX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" before"}}],"created":1798188452,"id":"chatcmpl-DAVwg6A2XAJsNdQzdpUknV7QM2MuYQCX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798188452,"id":"chatcmpl-DAVwg6A2XAJsNdQzdpUknV7QM2MuYQCX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798188452,"id":"chatcmpl-DAVwg6A2XAJsNdQzdpUknV7QM2MuYQCX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188452,"id":"chatcmpl-DAVwg6A2XAJsNdQzdpUknV7QM2MuYQCX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" used"}}],"created":1798188452,"id":"chatcmpl-DAVwg6A2XAJsNdQzdpUknV7QM2MuYQCX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188452,"id":"chatcmpl-DAVwg6A2XAJsNdQzdpUknV7QM2MuYQCX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"}}],"created":1798188452,"id":"chatcmpl-DAVwg6A2XAJsNdQzdpUknV7QM2MuYQCX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" as"}}],"created":1798188452,"id":"chatcmpl-DAVwg6A2XAJsNdQzdpUknV7QM2MuYQCX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" props"}}],"created":1798188452,"id":"chatcmpl-DAVwg6A2XAJsNdQzdpUknV7QM2MuYQCX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798188452,"id":"chatcmpl-DAVwg6A2XAJsNdQzdpUknV7QM2MuYQCX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188452,"id":"chatcmpl-DAVwg6A2XAJsNdQzdpUknV7QM2MuYQCX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" magic"}}],"created":1798188452,"id":"chatcmpl-DAVwg6A2XAJsNdQzdpUknV7QM2MuYQCX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" show"}}],"created":1798188452,"id":"chatcmpl-DAVwg6A2XAJsNdQzdpUknV7QM2MuYQCX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188452,"id":"chatcmpl-DAVwg6A2XAJsNdQzdpUknV7QM2MuYQCX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188453,"id":"chatcmpl-DAVwg6A2XAJsNdQzdpUknV7QM2MuYQCX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188453,"id":"chatcmpl-DAVwg6A2XAJsNdQzdpUknV7QM2MuYQCX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":156,"total_tokens":173,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":102,"prompt_ms":522.87,"prompt_per_token_ms":5.126176470588235,"prompt_per_second":195.07717023351884,"predicted_n":17,"predicted_ms":290.665,"predicted_per_token_ms":18.1665625,"predicted_per_second":55.04618719144031}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"briefed","messages":[{"role":"system","content":"You are a dry,
      suspicious detective in a comedy. You never believe the suspect. Reply with
      one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Was
      that before or after you sold the trombone to a priest?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Was that before or after
      you insulted the goose''s mother?"},{"role":"user","content":"I ate a whole
      lasagne in the dark."},{"role":"assistant","content":"Was that before or after
      you threw the lasagne at a waiter?"},{"role":"user","content":"I had a harpoon
      in a golf bag."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Was that before or after you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188453,"id":"chatcmpl-QOOwkGwzfdg3B4WjR3A1C3pRTbhsbiFY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Was"}}],"created":1798188453,"id":"chatcmpl-QOOwkGwzfdg3B4WjR3A1C3pRTbhsbiFY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798188453,"id":"chatcmpl-QOOwkGwzfdg3B4WjR3A1C3pRTbhsbiFY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" before"}}],"created":1798188453,"id":"chatcmpl-QOOwkGwzfdg3B4WjR3A1C3pRTbhsbiFY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798188453,"id":"chatcmpl-QOOwkGwzfdg3B4WjR3A1C3pRTbhsbiFY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798188453,"id":"chatcmpl-QOOwkGwzfdg3B4WjR3A1C3pRTbhsbiFY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188453,"id":"chatcmpl-QOOwkGwzfdg3B4WjR3A1C3pRTbhsbiFY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thought"}}],"created":1798188453,"id":"chatcmpl-QOOwkGwzfdg3B4WjR3A1C3pRTbhsbiFY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798188453,"id":"chatcmpl-QOOwkGwzfdg3B4WjR3A1C3pRTbhsbiFY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798188453,"id":"chatcmpl-QOOwkGwzfdg3B4WjR3A1C3pRTbhsbiFY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" time"}}],"created":1798188453,"id":"chatcmpl-QOOwkGwzfdg3B4WjR3A1C3pRTbhsbiFY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798188453,"id":"chatcmpl-QOOwkGwzfdg3B4WjR3A1C3pRTbhsbiFY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188453,"id":"chatcmpl-QOOwkGwzfdg3B4WjR3A1C3pRTbhsbiFY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" professional"}}],"created":1798188453,"id":"chatcmpl-QOOwkGwzfdg3B4WjR3A1C3pRTbhsbiFY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" therapist"}}],"created":1798188453,"id":"chatcmpl-QOOwkGwzfdg3B4WjR3A1C3pRTbhsbiFY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188453,"id":"chatcmpl-QOOwkGwzfdg3B4WjR3A1C3pRTbhsbiFY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188453,"id":"chatcmpl-QOOwkGwzfdg3B4WjR3A1C3pRTbhsbiFY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188453,"id":"chatcmpl-QOOwkGwzfdg3B4WjR3A1C3pRTbhsbiFY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":157,"total_tokens":173,"prompt_tokens_details":{"cached_tokens":142}},"timings":{"cache_n":142,"prompt_n":15,"prompt_ms":153.398,"prompt_per_token_ms":10.226533333333332,"prompt_per_second":97.78484726006857,"predicted_n":16,"predicted_ms":281.656,"predicted_per_token_ms":18.777066666666666,"predicted_per_second":53.25645468230749}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"briefed","messages":[{"role":"system","content":"You are a dry,
      suspicious detective in a comedy. You never believe the suspect. Reply with
      one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Who
      paid you to keep that trombone quiet?"},{"role":"user","content":"I was chased
      by a goose."},{"role":"assistant","content":"Who paid you to lead the goose
      away from the scene?"},{"role":"user","content":"I ate a whole lasagne in the
      dark."},{"role":"assistant","content":"Who paid you to make that lasagne disappear?"},{"role":"user","content":"I
      had a harpoon in a golf bag."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Who paid you to \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100} \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188454,"id":"chatcmpl-ffFZ9JxLWg75bIOE2lvkJFwgaa7yxkoa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Who"}}],"created":1798188454,"id":"chatcmpl-ffFZ9JxLWg75bIOE2lvkJFwgaa7yxkoa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" paid"}}],"created":1798188454,"id":"chatcmpl-ffFZ9JxLWg75bIOE2lvkJFwgaa7yxkoa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188454,"id":"chatcmpl-ffFZ9JxLWg75bIOE2lvkJFwgaa7yxkoa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798188454,"id":"chatcmpl-ffFZ9JxLWg75bIOE2lvkJFwgaa7yxkoa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798188454,"id":"chatcmpl-ffFZ9JxLWg75bIOE2lvkJFwgaa7yxkoa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188454,"id":"chatcmpl-ffFZ9JxLWg75bIOE2lvkJFwgaa7yxkoa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" harp"}}],"created":1798188454,"id":"chatcmpl-ffFZ9JxLWg75bIOE2lvkJFwgaa7yxkoa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"oon"}}],"created":1798188454,"id":"chatcmpl-ffFZ9JxLWg75bIOE2lvkJFwgaa7yxkoa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stuck"}}],"created":1798188454,"id":"chatcmpl-ffFZ9JxLWg75bIOE2lvkJFwgaa7yxkoa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798188454,"id":"chatcmpl-ffFZ9JxLWg75bIOE2lvkJFwgaa7yxkoa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798188454,"id":"chatcmpl-ffFZ9JxLWg75bIOE2lvkJFwgaa7yxkoa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" golf"}}],"created":1798188454,"id":"chatcmpl-ffFZ9JxLWg75bIOE2lvkJFwgaa7yxkoa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bag"}}],"created":1798188454,"id":"chatcmpl-ffFZ9JxLWg75bIOE2lvkJFwgaa7yxkoa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188454,"id":"chatcmpl-ffFZ9JxLWg75bIOE2lvkJFwgaa7yxkoa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188454,"id":"chatcmpl-ffFZ9JxLWg75bIOE2lvkJFwgaa7yxkoa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188454,"id":"chatcmpl-ffFZ9JxLWg75bIOE2lvkJFwgaa7yxkoa","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":147,"total_tokens":162,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":93,"prompt_ms":465.719,"prompt_per_token_ms":5.007731182795699,"prompt_per_second":199.6912301194497,"predicted_n":15,"predicted_ms":226.193,"predicted_per_token_ms":16.15664285714286,"predicted_per_second":61.89404623485254}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"briefed","messages":[{"role":"system","content":"You are a dry,
      suspicious detective in a comedy. You never believe the suspect. Reply with
      one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Why
      do we have a photo of you and Douglas burying that trombone at dawn?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Why do we have a photo
      of you and Douglas handing that goose an envelope?"},{"role":"user","content":"I
      ate a whole lasagne in the dark."},{"role":"assistant","content":"Why do we
      have a photo of you and Douglas slow dancing around the lasagne?"},{"role":"user","content":"I
      was teaching the parrot to swear."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Why do we have a photo of you and Douglas \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" do"}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" photo"}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Douglas"}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" singing"}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" along"}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" parrot"}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" swear"}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188455,"id":"chatcmpl-9LutpBPLQ8fU2IZYMEJqwIIWnMwWg3D2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":163,"total_tokens":183,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":109,"prompt_ms":537.0,"prompt_per_token_ms":4.926605504587156,"prompt_per_second":202.97951582867785,"predicted_n":20,"predicted_ms":408.398,"predicted_per_token_ms":21.49463157894737,"predicted_per_second":46.52324448209834}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"briefed","messages":[{"role":"system","content":"You are a dry,
      suspicious detective in a comedy. You never believe the suspect. Reply with
      one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Why
      do we have a photo of you and Priya burying that trombone at dawn?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Why do we have a photo
      of you and Priya handing that goose an envelope?"},{"role":"user","content":"I
      ate a whole lasagne in the dark."},{"role":"assistant","content":"Why do we
      have a photo of you and Priya slow dancing around the lasagne?"},{"role":"user","content":"Priya
      owed the captain forty grand."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Why do we have a photo of you and Priya \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" do"}}],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" photo"}}],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Pri"}}],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ya"}}],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" holding"}}],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" forty"}}],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"grand"}}],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188456,"id":"chatcmpl-OSeH2JulArWj1Z9MntdqCX0sTSGEvVIj","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":167,"total_tokens":185,"prompt_tokens_details":{"cached_tokens":63}},"timings":{"cache_n":63,"prompt_n":104,"prompt_ms":581.337,"prompt_per_token_ms":5.5897788461538465,"prompt_per_second":178.89795419868338,"predicted_n":18,"predicted_ms":295.837,"predicted_per_token_ms":17.402176470588234,"predicted_per_second":57.46407650158702}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"briefed","messages":[{"role":"system","content":"You are a dry,
      suspicious detective in a comedy. You never believe the suspect. Reply with
      one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Then
      why did we find a glitter-covered shell stuffed inside your trombone?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Then why did we find
      a glitter-covered shell strapped to the goose?"},{"role":"user","content":"I
      ate a whole lasagne in the dark."},{"role":"assistant","content":"Then why did
      we find a glitter-covered shell at the bottom of the lasagne?"},{"role":"user","content":"We
      blamed the dog."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Then why did we find a glitter-covered shell \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188459,"id":"chatcmpl-4O7YNuJsr5GKpDb3y0GVPpQMUGow9ZfC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Then"}}],"created":1798188459,"id":"chatcmpl-4O7YNuJsr5GKpDb3y0GVPpQMUGow9ZfC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798188459,"id":"chatcmpl-4O7YNuJsr5GKpDb3y0GVPpQMUGow9ZfC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798188459,"id":"chatcmpl-4O7YNuJsr5GKpDb3y0GVPpQMUGow9ZfC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798188459,"id":"chatcmpl-4O7YNuJsr5GKpDb3y0GVPpQMUGow9ZfC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798188459,"id":"chatcmpl-4O7YNuJsr5GKpDb3y0GVPpQMUGow9ZfC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188459,"id":"chatcmpl-4O7YNuJsr5GKpDb3y0GVPpQMUGow9ZfC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" glitter"}}],"created":1798188459,"id":"chatcmpl-4O7YNuJsr5GKpDb3y0GVPpQMUGow9ZfC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798188459,"id":"chatcmpl-4O7YNuJsr5GKpDb3y0GVPpQMUGow9ZfC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"covered"}}],"created":1798188459,"id":"chatcmpl-4O7YNuJsr5GKpDb3y0GVPpQMUGow9ZfC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shell"}}],"created":1798188459,"id":"chatcmpl-4O7YNuJsr5GKpDb3y0GVPpQMUGow9ZfC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798188459,"id":"chatcmpl-4O7YNuJsr5GKpDb3y0GVPpQMUGow9ZfC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188459,"id":"chatcmpl-4O7YNuJsr5GKpDb3y0GVPpQMUGow9ZfC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798188459,"id":"chatcmpl-4O7YNuJsr5GKpDb3y0GVPpQMUGow9ZfC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798188459,"id":"chatcmpl-4O7YNuJsr5GKpDb3y0GVPpQMUGow9ZfC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" leg"}}],"created":1798188459,"id":"chatcmpl-4O7YNuJsr5GKpDb3y0GVPpQMUGow9ZfC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188459,"id":"chatcmpl-4O7YNuJsr5GKpDb3y0GVPpQMUGow9ZfC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188459,"id":"chatcmpl-4O7YNuJsr5GKpDb3y0GVPpQMUGow9ZfC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188459,"id":"chatcmpl-4O7YNuJsr5GKpDb3y0GVPpQMUGow9ZfC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":160,"total_tokens":177,"prompt_tokens_details":{"cached_tokens":57}},"timings":{"cache_n":57,"prompt_n":103,"prompt_ms":525.164,"prompt_per_token_ms":5.0986796116504856,"prompt_per_second":196.12920916132867,"predicted_n":17,"predicted_ms":280.385,"predicted_per_token_ms":17.5240625,"predicted_per_second":57.06439360165487}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"briefed","messages":[{"role":"system","content":"You are a dry,
      suspicious detective in a comedy. You never believe the suspect. Reply with
      one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Then
      why did we find a glitter-covered shell stuffed inside your trombone?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Then why did we find
      a glitter-covered shell strapped to the goose?"},{"role":"user","content":"I
      ate a whole lasagne in the dark."},{"role":"assistant","content":"Then why did
      we find a glitter-covered shell at the bottom of the lasagne?"},{"role":"user","content":"Tony
      was alone in the engine room."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Then why did we find a glitter-covered shell \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188459,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Then"}}],"created":1798188459,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798188459,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798188459,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798188459,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798188459,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188459,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" glitter"}}],"created":1798188459,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798188459,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"covered"}}],"created":1798188459,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shell"}}],"created":1798188460,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798188460,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188460,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" floor"}}],"created":1798188460,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798188460,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188460,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" engine"}}],"created":1798188460,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798188460,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188460,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188460,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188460,"id":"chatcmpl-82S3UDXUZIKcirZMS7IYPB6bFx4u0I6W","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":164,"total_tokens":183,"prompt_tokens_details":{"cached_tokens":149}},"timings":{"cache_n":149,"prompt_n":15,"prompt_ms":150.248,"prompt_per_token_ms":10.016533333333333,"prompt_per_second":99.83493956658324,"predicted_n":19,"predicted_ms":324.193,"predicted_per_token_ms":18.01072222222222,"predicted_per_second":55.522481978327725}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"briefed","messages":[{"role":"system","content":"You are a dry,
      suspicious detective in a comedy. You never believe the suspect. Reply with
      one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Was
      that before or after you sold the trombone to a priest?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Was that before or after
      you insulted the goose''s mother?"},{"role":"user","content":"I ate a whole
      lasagne in the dark."},{"role":"assistant","content":"Was that before or after
      you threw the lasagne at a waiter?"},{"role":"user","content":"I was late for
      the limbo contest."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Was that before or after you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188460,"id":"chatcmpl-ehjoznUjEhZOjo6pjD1xLSf1BlcvmO9p","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Was"}}],"created":1798188460,"id":"chatcmpl-ehjoznUjEhZOjo6pjD1xLSf1BlcvmO9p","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798188460,"id":"chatcmpl-ehjoznUjEhZOjo6pjD1xLSf1BlcvmO9p","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" before"}}],"created":1798188460,"id":"chatcmpl-ehjoznUjEhZOjo6pjD1xLSf1BlcvmO9p","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798188460,"id":"chatcmpl-ehjoznUjEhZOjo6pjD1xLSf1BlcvmO9p","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798188460,"id":"chatcmpl-ehjoznUjEhZOjo6pjD1xLSf1BlcvmO9p","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188460,"id":"chatcmpl-ehjoznUjEhZOjo6pjD1xLSf1BlcvmO9p","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" che"}}],"created":1798188460,"id":"chatcmpl-ehjoznUjEhZOjo6pjD1xLSf1BlcvmO9p","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ated"}}],"created":1798188460,"id":"chatcmpl-ehjoznUjEhZOjo6pjD1xLSf1BlcvmO9p","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798188460,"id":"chatcmpl-ehjoznUjEhZOjo6pjD1xLSf1BlcvmO9p","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188460,"id":"chatcmpl-ehjoznUjEhZOjo6pjD1xLSf1BlcvmO9p","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lim"}}],"created":1798188460,"id":"chatcmpl-ehjoznUjEhZOjo6pjD1xLSf1BlcvmO9p","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"bo"}}],"created":1798188460,"id":"chatcmpl-ehjoznUjEhZOjo6pjD1xLSf1BlcvmO9p","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" contest"}}],"created":1798188460,"id":"chatcmpl-ehjoznUjEhZOjo6pjD1xLSf1BlcvmO9p","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188460,"id":"chatcmpl-ehjoznUjEhZOjo6pjD1xLSf1BlcvmO9p","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188461,"id":"chatcmpl-ehjoznUjEhZOjo6pjD1xLSf1BlcvmO9p","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188461,"id":"chatcmpl-ehjoznUjEhZOjo6pjD1xLSf1BlcvmO9p","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":156,"total_tokens":171,"prompt_tokens_details":{"cached_tokens":142}},"timings":{"cache_n":142,"prompt_n":14,"prompt_ms":121.762,"prompt_per_token_ms":8.697285714285714,"prompt_per_second":114.97840048619437,"predicted_n":15,"predicted_ms":227.553,"predicted_per_token_ms":16.253785714285716,"predicted_per_second":61.524128444801875}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
