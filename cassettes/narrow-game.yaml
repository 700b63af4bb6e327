interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://localhost:9/v1/models
  response:
    body:
      string: '{"models":[{"name":"SmolLM2-360M-Instruct","model":"SmolLM2-360M-Instruct","modified_at":"","size":"","digest":"","type":"model","description":"","tags":[""],"capabilities":["completion"],"parameters":"","details":{"parent_model":"","format":"gguf","family":"","families":[""],"parameter_size":"","quantization_level":""}}],"object":"list","data":[{"id":"SmolLM2-360M-Instruct","aliases":["SmolLM2-360M-Instruct"],"tags":[],"object":"model","architecture":{"input_modalities":["text"],"output_modalities":["text"]},"created":1798194225,"owned_by":"llamacpp","meta":{"vocab_type":2,"n_vocab":49152,"n_ctx":4096,"n_ctx_train":8192,"n_embd":960,"n_params":361821120,"size":384618240,"ftype":"Q8_0"}}]}'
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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" half"}}],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"aten"}}],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lettuce"}}],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"}}],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sock"}}],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" drawer"}}],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" morning"}}],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194226,"id":"chatcmpl-dnyZfiRn6jwUAGU3CQi8YNjdKxUd3DM3","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":162,"total_tokens":180,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":162,"prompt_ms":833.245,"prompt_per_token_ms":5.143487654320988,"prompt_per_second":194.42060858450998,"predicted_n":18,"predicted_ms":303.381,"predicted_per_token_ms":17.845941176470586,"predicted_per_second":56.03515052030286}}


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
      hid a lobster in the piano."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Who paid you to \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194227,"id":"chatcmpl-1HkztBa8iqs808KsdobpM1ho4AMYuabV","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Who"}}],"created":1798194227,"id":"chatcmpl-1HkztBa8iqs808KsdobpM1ho4AMYuabV","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" paid"}}],"created":1798194227,"id":"chatcmpl-1HkztBa8iqs808KsdobpM1ho4AMYuabV","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798194227,"id":"chatcmpl-1HkztBa8iqs808KsdobpM1ho4AMYuabV","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798194228,"id":"chatcmpl-1HkztBa8iqs808KsdobpM1ho4AMYuabV","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" keep"}}],"created":1798194228,"id":"chatcmpl-1HkztBa8iqs808KsdobpM1ho4AMYuabV","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798194228,"id":"chatcmpl-1HkztBa8iqs808KsdobpM1ho4AMYuabV","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lobster"}}],"created":1798194228,"id":"chatcmpl-1HkztBa8iqs808KsdobpM1ho4AMYuabV","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hidden"}}],"created":1798194228,"id":"chatcmpl-1HkztBa8iqs808KsdobpM1ho4AMYuabV","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194228,"id":"chatcmpl-1HkztBa8iqs808KsdobpM1ho4AMYuabV","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194228,"id":"chatcmpl-1HkztBa8iqs808KsdobpM1ho4AMYuabV","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194228,"id":"chatcmpl-1HkztBa8iqs808KsdobpM1ho4AMYuabV","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":145,"total_tokens":155,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":91,"prompt_ms":502.956,"prompt_per_token_ms":5.526989010989011,"prompt_per_second":180.9303398309196,"predicted_n":10,"predicted_ms":145.843,"predicted_per_token_ms":16.204777777777778,"predicted_per_second":61.710195209917515}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194229,"id":"chatcmpl-GwwduIpsF2tP7i1aV1QN3hl2AKVaPo3K","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798194229,"id":"chatcmpl-GwwduIpsF2tP7i1aV1QN3hl2AKVaPo3K","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798194229,"id":"chatcmpl-GwwduIpsF2tP7i1aV1QN3hl2AKVaPo3K","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798194229,"id":"chatcmpl-GwwduIpsF2tP7i1aV1QN3hl2AKVaPo3K","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798194229,"id":"chatcmpl-GwwduIpsF2tP7i1aV1QN3hl2AKVaPo3K","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" decided"}}],"created":1798194229,"id":"chatcmpl-GwwduIpsF2tP7i1aV1QN3hl2AKVaPo3K","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798194229,"id":"chatcmpl-GwwduIpsF2tP7i1aV1QN3hl2AKVaPo3K","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wear"}}],"created":1798194229,"id":"chatcmpl-GwwduIpsF2tP7i1aV1QN3hl2AKVaPo3K","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798194229,"id":"chatcmpl-GwwduIpsF2tP7i1aV1QN3hl2AKVaPo3K","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"}}],"created":1798194229,"id":"chatcmpl-GwwduIpsF2tP7i1aV1QN3hl2AKVaPo3K","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"}}],"created":1798194229,"id":"chatcmpl-GwwduIpsF2tP7i1aV1QN3hl2AKVaPo3K","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798194229,"id":"chatcmpl-GwwduIpsF2tP7i1aV1QN3hl2AKVaPo3K","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798194229,"id":"chatcmpl-GwwduIpsF2tP7i1aV1QN3hl2AKVaPo3K","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"}}],"created":1798194229,"id":"chatcmpl-GwwduIpsF2tP7i1aV1QN3hl2AKVaPo3K","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194229,"id":"chatcmpl-GwwduIpsF2tP7i1aV1QN3hl2AKVaPo3K","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194229,"id":"chatcmpl-GwwduIpsF2tP7i1aV1QN3hl2AKVaPo3K","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194229,"id":"chatcmpl-GwwduIpsF2tP7i1aV1QN3hl2AKVaPo3K","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":151,"total_tokens":166,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":97,"prompt_ms":548.61,"prompt_per_token_ms":5.6557731958762885,"prompt_per_second":176.81048467946263,"predicted_n":15,"predicted_ms":268.631,"predicted_per_token_ms":19.187928571428568,"predicted_per_second":52.116099779995615}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194229,"id":"chatcmpl-cghDjmloX6WdEn6cWmvASC4jydrPCA8r","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798194229,"id":"chatcmpl-cghDjmloX6WdEn6cWmvASC4jydrPCA8r","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798194229,"id":"chatcmpl-cghDjmloX6WdEn6cWmvASC4jydrPCA8r","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798194229,"id":"chatcmpl-cghDjmloX6WdEn6cWmvASC4jydrPCA8r","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798194229,"id":"chatcmpl-cghDjmloX6WdEn6cWmvASC4jydrPCA8r","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" made"}}],"created":1798194229,"id":"chatcmpl-cghDjmloX6WdEn6cWmvASC4jydrPCA8r","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798194229,"id":"chatcmpl-cghDjmloX6WdEn6cWmvASC4jydrPCA8r","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" marriage"}}],"created":1798194229,"id":"chatcmpl-cghDjmloX6WdEn6cWmvASC4jydrPCA8r","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" proposal"}}],"created":1798194229,"id":"chatcmpl-cghDjmloX6WdEn6cWmvASC4jydrPCA8r","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798194229,"id":"chatcmpl-cghDjmloX6WdEn6cWmvASC4jydrPCA8r","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798194229,"id":"chatcmpl-cghDjmloX6WdEn6cWmvASC4jydrPCA8r","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"}}],"created":1798194229,"id":"chatcmpl-cghDjmloX6WdEn6cWmvASC4jydrPCA8r","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"}}],"created":1798194229,"id":"chatcmpl-cghDjmloX6WdEn6cWmvASC4jydrPCA8r","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194229,"id":"chatcmpl-cghDjmloX6WdEn6cWmvASC4jydrPCA8r","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194229,"id":"chatcmpl-cghDjmloX6WdEn6cWmvASC4jydrPCA8r","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194229,"id":"chatcmpl-cghDjmloX6WdEn6cWmvASC4jydrPCA8r","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":151,"total_tokens":165,"prompt_tokens_details":{"cached_tokens":150}},"timings":{"cache_n":150,"prompt_n":1,"prompt_ms":14.901,"prompt_per_token_ms":14.901,"prompt_per_second":67.10958996040534,"predicted_n":14,"predicted_ms":224.001,"predicted_per_token_ms":17.230846153846155,"predicted_per_second":58.035455198860724}}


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
      a lasagne?"},{"role":"user","content":"Tony was alone in the engine room."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Is that why you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194230,"id":"chatcmpl-PASf2PpgKxdYCkF21sS4SUyWl0N7oujf","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798194230,"id":"chatcmpl-PASf2PpgKxdYCkF21sS4SUyWl0N7oujf","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798194230,"id":"chatcmpl-PASf2PpgKxdYCkF21sS4SUyWl0N7oujf","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798194230,"id":"chatcmpl-PASf2PpgKxdYCkF21sS4SUyWl0N7oujf","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798194230,"id":"chatcmpl-PASf2PpgKxdYCkF21sS4SUyWl0N7oujf","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" let"}}],"created":1798194230,"id":"chatcmpl-PASf2PpgKxdYCkF21sS4SUyWl0N7oujf","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Tony"}}],"created":1798194230,"id":"chatcmpl-PASf2PpgKxdYCkF21sS4SUyWl0N7oujf","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" die"}}],"created":1798194230,"id":"chatcmpl-PASf2PpgKxdYCkF21sS4SUyWl0N7oujf","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798194230,"id":"chatcmpl-PASf2PpgKxdYCkF21sS4SUyWl0N7oujf","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798194230,"id":"chatcmpl-PASf2PpgKxdYCkF21sS4SUyWl0N7oujf","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" engine"}}],"created":1798194230,"id":"chatcmpl-PASf2PpgKxdYCkF21sS4SUyWl0N7oujf","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798194230,"id":"chatcmpl-PASf2PpgKxdYCkF21sS4SUyWl0N7oujf","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194230,"id":"chatcmpl-PASf2PpgKxdYCkF21sS4SUyWl0N7oujf","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194230,"id":"chatcmpl-PASf2PpgKxdYCkF21sS4SUyWl0N7oujf","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194230,"id":"chatcmpl-PASf2PpgKxdYCkF21sS4SUyWl0N7oujf","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":152,"total_tokens":165,"prompt_tokens_details":{"cached_tokens":137}},"timings":{"cache_n":137,"prompt_n":15,"prompt_ms":140.065,"prompt_per_token_ms":9.337666666666667,"prompt_per_second":107.09313533002535,"predicted_n":13,"predicted_ms":241.554,"predicted_per_token_ms":20.1295,"predicted_per_second":49.6783327951514}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194231,"id":"chatcmpl-kg34LxeaYN5LvP9sZcatOjGS2zdTZyH2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798194231,"id":"chatcmpl-kg34LxeaYN5LvP9sZcatOjGS2zdTZyH2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798194231,"id":"chatcmpl-kg34LxeaYN5LvP9sZcatOjGS2zdTZyH2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''t"}}],"created":1798194231,"id":"chatcmpl-kg34LxeaYN5LvP9sZcatOjGS2zdTZyH2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798194231,"id":"chatcmpl-kg34LxeaYN5LvP9sZcatOjGS2zdTZyH2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" true"}}],"created":1798194231,"id":"chatcmpl-kg34LxeaYN5LvP9sZcatOjGS2zdTZyH2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798194231,"id":"chatcmpl-kg34LxeaYN5LvP9sZcatOjGS2zdTZyH2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798194231,"id":"chatcmpl-kg34LxeaYN5LvP9sZcatOjGS2zdTZyH2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sold"}}],"created":1798194231,"id":"chatcmpl-kg34LxeaYN5LvP9sZcatOjGS2zdTZyH2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798194231,"id":"chatcmpl-kg34LxeaYN5LvP9sZcatOjGS2zdTZyH2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"}}],"created":1798194231,"id":"chatcmpl-kg34LxeaYN5LvP9sZcatOjGS2zdTZyH2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798194231,"id":"chatcmpl-kg34LxeaYN5LvP9sZcatOjGS2zdTZyH2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798194231,"id":"chatcmpl-kg34LxeaYN5LvP9sZcatOjGS2zdTZyH2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" magic"}}],"created":1798194231,"id":"chatcmpl-kg34LxeaYN5LvP9sZcatOjGS2zdTZyH2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" trick"}}],"created":1798194231,"id":"chatcmpl-kg34LxeaYN5LvP9sZcatOjGS2zdTZyH2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194231,"id":"chatcmpl-kg34LxeaYN5LvP9sZcatOjGS2zdTZyH2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194231,"id":"chatcmpl-kg34LxeaYN5LvP9sZcatOjGS2zdTZyH2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194231,"id":"chatcmpl-kg34LxeaYN5LvP9sZcatOjGS2zdTZyH2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":157,"total_tokens":173,"prompt_tokens_details":{"cached_tokens":55}},"timings":{"cache_n":55,"prompt_n":102,"prompt_ms":618.787,"prompt_per_token_ms":6.066539215686275,"prompt_per_second":164.83862783154785,"predicted_n":16,"predicted_ms":261.785,"predicted_per_token_ms":17.452333333333335,"predicted_per_second":57.29892851003685}}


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
      do we have a photo of you and Douglas burying that trombone at dawn?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Why do we have a photo
      of you and Douglas handing that goose an envelope?"},{"role":"user","content":"I
      ate a whole lasagne in the dark."},{"role":"assistant","content":"Why do we
      have a photo of you and Douglas slow dancing around the lasagne?"},{"role":"user","content":"I
      was teaching the parrot to swear."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Why do we have a photo of you and Douglas \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+
      \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194233,"id":"chatcmpl-PTmrsw32hrekUPk5QwHETrD6WVXxwXvc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798194233,"id":"chatcmpl-PTmrsw32hrekUPk5QwHETrD6WVXxwXvc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" do"}}],"created":1798194233,"id":"chatcmpl-PTmrsw32hrekUPk5QwHETrD6WVXxwXvc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798194233,"id":"chatcmpl-PTmrsw32hrekUPk5QwHETrD6WVXxwXvc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798194233,"id":"chatcmpl-PTmrsw32hrekUPk5QwHETrD6WVXxwXvc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798194233,"id":"chatcmpl-PTmrsw32hrekUPk5QwHETrD6WVXxwXvc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" photo"}}],"created":1798194233,"id":"chatcmpl-PTmrsw32hrekUPk5QwHETrD6WVXxwXvc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798194233,"id":"chatcmpl-PTmrsw32hrekUPk5QwHETrD6WVXxwXvc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798194233,"id":"chatcmpl-PTmrsw32hrekUPk5QwHETrD6WVXxwXvc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798194233,"id":"chatcmpl-PTmrsw32hrekUPk5QwHETrD6WVXxwXvc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Douglas"}}],"created":1798194233,"id":"chatcmpl-PTmrsw32hrekUPk5QwHETrD6WVXxwXvc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" repeating"}}],"created":1798194233,"id":"chatcmpl-PTmrsw32hrekUPk5QwHETrD6WVXxwXvc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" swear"}}],"created":1798194233,"id":"chatcmpl-PTmrsw32hrekUPk5QwHETrD6WVXxwXvc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798194233,"id":"chatcmpl-PTmrsw32hrekUPk5QwHETrD6WVXxwXvc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194233,"id":"chatcmpl-PTmrsw32hrekUPk5QwHETrD6WVXxwXvc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194233,"id":"chatcmpl-PTmrsw32hrekUPk5QwHETrD6WVXxwXvc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194233,"id":"chatcmpl-PTmrsw32hrekUPk5QwHETrD6WVXxwXvc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":163,"total_tokens":178,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":109,"prompt_ms":641.745,"prompt_per_token_ms":5.887568807339449,"prompt_per_second":169.849395008921,"predicted_n":15,"predicted_ms":367.72,"predicted_per_token_ms":26.26571428571429,"predicted_per_second":38.07244642662896}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194236,"id":"chatcmpl-Mof25DDkpJoJEqBINhaPUozWXZ5rubma","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Then"}}],"created":1798194236,"id":"chatcmpl-Mof25DDkpJoJEqBINhaPUozWXZ5rubma","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798194236,"id":"chatcmpl-Mof25DDkpJoJEqBINhaPUozWXZ5rubma","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798194236,"id":"chatcmpl-Mof25DDkpJoJEqBINhaPUozWXZ5rubma","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798194236,"id":"chatcmpl-Mof25DDkpJoJEqBINhaPUozWXZ5rubma","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798194236,"id":"chatcmpl-Mof25DDkpJoJEqBINhaPUozWXZ5rubma","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798194236,"id":"chatcmpl-Mof25DDkpJoJEqBINhaPUozWXZ5rubma","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" glitter"}}],"created":1798194236,"id":"chatcmpl-Mof25DDkpJoJEqBINhaPUozWXZ5rubma","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798194236,"id":"chatcmpl-Mof25DDkpJoJEqBINhaPUozWXZ5rubma","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"covered"}}],"created":1798194236,"id":"chatcmpl-Mof25DDkpJoJEqBINhaPUozWXZ5rubma","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shell"}}],"created":1798194236,"id":"chatcmpl-Mof25DDkpJoJEqBINhaPUozWXZ5rubma","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798194236,"id":"chatcmpl-Mof25DDkpJoJEqBINhaPUozWXZ5rubma","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798194236,"id":"chatcmpl-Mof25DDkpJoJEqBINhaPUozWXZ5rubma","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798194236,"id":"chatcmpl-Mof25DDkpJoJEqBINhaPUozWXZ5rubma","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798194236,"id":"chatcmpl-Mof25DDkpJoJEqBINhaPUozWXZ5rubma","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mouth"}}],"created":1798194236,"id":"chatcmpl-Mof25DDkpJoJEqBINhaPUozWXZ5rubma","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194236,"id":"chatcmpl-Mof25DDkpJoJEqBINhaPUozWXZ5rubma","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194236,"id":"chatcmpl-Mof25DDkpJoJEqBINhaPUozWXZ5rubma","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194236,"id":"chatcmpl-Mof25DDkpJoJEqBINhaPUozWXZ5rubma","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":160,"total_tokens":177,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":106,"prompt_ms":604.713,"prompt_per_token_ms":5.704839622641509,"prompt_per_second":175.28976555820697,"predicted_n":17,"predicted_ms":341.133,"predicted_per_token_ms":21.3208125,"predicted_per_second":46.9025277531051}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194236,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Then"}}],"created":1798194236,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798194236,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798194237,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798194237,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798194237,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798194237,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" glitter"}}],"created":1798194237,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798194237,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"covered"}}],"created":1798194237,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shell"}}],"created":1798194237,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798194237,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798194237,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bottom"}}],"created":1798194237,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798194237,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798194237,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" engine"}}],"created":1798194237,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798194237,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194237,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194237,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194237,"id":"chatcmpl-2tLsmS6QToKCiTNWj1gMr3KIFcFo8G5x","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":164,"total_tokens":183,"prompt_tokens_details":{"cached_tokens":149}},"timings":{"cache_n":149,"prompt_n":15,"prompt_ms":139.037,"prompt_per_token_ms":9.269133333333334,"prompt_per_second":107.88495148773347,"predicted_n":19,"predicted_ms":348.047,"predicted_per_token_ms":19.335944444444447,"predicted_per_second":51.717153143109975}}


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
      family about lasagne?"},{"role":"user","content":"I was teaching the parrot
      to swear."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"How long have you been \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194238,"id":"chatcmpl-0Ch2PRfQmdCrb2kDB7NmBKMuUOemdJIb","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798194238,"id":"chatcmpl-0Ch2PRfQmdCrb2kDB7NmBKMuUOemdJIb","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" long"}}],"created":1798194238,"id":"chatcmpl-0Ch2PRfQmdCrb2kDB7NmBKMuUOemdJIb","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798194238,"id":"chatcmpl-0Ch2PRfQmdCrb2kDB7NmBKMuUOemdJIb","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798194238,"id":"chatcmpl-0Ch2PRfQmdCrb2kDB7NmBKMuUOemdJIb","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798194238,"id":"chatcmpl-0Ch2PRfQmdCrb2kDB7NmBKMuUOemdJIb","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" threatening"}}],"created":1798194238,"id":"chatcmpl-0Ch2PRfQmdCrb2kDB7NmBKMuUOemdJIb","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798194238,"id":"chatcmpl-0Ch2PRfQmdCrb2kDB7NmBKMuUOemdJIb","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" parrot"}}],"created":1798194238,"id":"chatcmpl-0Ch2PRfQmdCrb2kDB7NmBKMuUOemdJIb","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798194238,"id":"chatcmpl-0Ch2PRfQmdCrb2kDB7NmBKMuUOemdJIb","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798194238,"id":"chatcmpl-0Ch2PRfQmdCrb2kDB7NmBKMuUOemdJIb","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sw"}}],"created":1798194238,"id":"chatcmpl-0Ch2PRfQmdCrb2kDB7NmBKMuUOemdJIb","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"atter"}}],"created":1798194238,"id":"chatcmpl-0Ch2PRfQmdCrb2kDB7NmBKMuUOemdJIb","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194238,"id":"chatcmpl-0Ch2PRfQmdCrb2kDB7NmBKMuUOemdJIb","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194238,"id":"chatcmpl-0Ch2PRfQmdCrb2kDB7NmBKMuUOemdJIb","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194238,"id":"chatcmpl-0Ch2PRfQmdCrb2kDB7NmBKMuUOemdJIb","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":151,"total_tokens":165,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":97,"prompt_ms":580.338,"prompt_per_token_ms":5.982865979381443,"prompt_per_second":167.14397471818148,"predicted_n":14,"predicted_ms":279.145,"predicted_per_token_ms":21.472692307692306,"predicted_per_second":46.57077862759498}}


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
      were you hiding under all that lasagne?"},{"role":"user","content":"I was teaching
      the parrot to swear."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"What were you hiding \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798194239,"id":"chatcmpl-DoHlD0iqGm4Dw2PqU5YVvqcwJ6o4DxqW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"What"}}],"created":1798194239,"id":"chatcmpl-DoHlD0iqGm4Dw2PqU5YVvqcwJ6o4DxqW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"}}],"created":1798194239,"id":"chatcmpl-DoHlD0iqGm4Dw2PqU5YVvqcwJ6o4DxqW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798194239,"id":"chatcmpl-DoHlD0iqGm4Dw2PqU5YVvqcwJ6o4DxqW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hiding"}}],"created":1798194239,"id":"chatcmpl-DoHlD0iqGm4Dw2PqU5YVvqcwJ6o4DxqW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" from"}}],"created":1798194239,"id":"chatcmpl-DoHlD0iqGm4Dw2PqU5YVvqcwJ6o4DxqW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798194239,"id":"chatcmpl-DoHlD0iqGm4Dw2PqU5YVvqcwJ6o4DxqW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" parrot"}}],"created":1798194239,"id":"chatcmpl-DoHlD0iqGm4Dw2PqU5YVvqcwJ6o4DxqW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798194239,"id":"chatcmpl-DoHlD0iqGm4Dw2PqU5YVvqcwJ6o4DxqW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798194239,"id":"chatcmpl-DoHlD0iqGm4Dw2PqU5YVvqcwJ6o4DxqW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798194239,"id":"chatcmpl-DoHlD0iqGm4Dw2PqU5YVvqcwJ6o4DxqW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":140,"total_tokens":149,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":86,"prompt_ms":511.905,"prompt_per_token_ms":5.952383720930232,"prompt_per_second":167.99992186050147,"predicted_n":9,"predicted_ms":162.177,"predicted_per_token_ms":20.272125,"predicted_per_second":49.328819746326545}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
